// What <pincheck/properties.hpp> declares.
#include <pincheck/properties.hpp>

#include "api/own_engine.hpp"
#include "properties/arbitrary.hpp"

namespace pincheck {
namespace {

Board board_of(const Rows& rows) {
  std::vector<Tile> tiles;
  for (const std::vector<int>& row : rows) {
    if (row.size() != rows.size() || !std::ranges::all_of(row, is_tile_number))
      throw std::invalid_argument("a board is N rows of N numbers from -1 to 10");
    std::ranges::transform(row, std::back_inserter(tiles), tile_numbered);
  }
  return Board(Grid(static_cast<int>(rows.size()), std::move(tiles)));
}

}  // namespace

rc::Gen<Rows> legal_boards(int min_size, int max_size) {
  if (min_size < judge_min_size || min_size > max_size || max_size > judge_max_size)
    throw std::invalid_argument("legal_boards takes sizes from 5 to 100, the smaller first");
  return rc::gen::map(boards({{min_size, max_size}}), &rows_of);
}

int reference_answer(const Rows& rows) { return right_answer(board_of(rows), true).score; }

int reference_score(const Rows& rows, int row, int column, Direction direction) {
  const Board board = board_of(rows);
  if (!board.contains({row, column})) throw std::invalid_argument("the start is off the board");
  return reference::play(board, {{row, column}, static_cast<Heading>(direction)}).score;
}

}  // namespace pincheck
