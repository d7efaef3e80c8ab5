#include "board/board.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace pincheck {
namespace {

// True if there are only black holes, empty cells and blocks. Branch-free, so that it vectorizes.
bool is_plain(std::span<const Tile> tiles) {
  std::uint8_t highest = 0;
  for (const Tile tile : tiles) {
    highest = std::max(highest, static_cast<std::uint8_t>(number_of(tile) + 1));
  }
  return highest <= number_of(Tile::square) + 1;
}

class TileCensus {
 public:
  void add(Tile tile, int row) {
    const int number = number_of(tile);
    if (!is_tile_number(number)) throw InvalidBoard(say("board.no-such-tile", number), row);
    if (!is_wormhole(tile)) return;
    last_row_[wormhole_index(tile)] = row;
    if (++count_[wormhole_index(tile)] > 2)
      throw InvalidBoard(say("board.third-wormhole", number), row);
  }

  void require_pairs() const {
    for (int index = 0; index < wormhole_numbers; ++index) {
      if (count_[index] != 1) continue;
      throw InvalidBoard(say("board.lone-wormhole", number_of(wormhole(index))), last_row_[index]);
    }
  }

 private:
  std::array<int, wormhole_numbers> count_{};
  std::array<int, wormhole_numbers> last_row_{};
};

}  // namespace

Board::Board(Grid grid) : grid_(std::move(grid)) {
  if (size() < 1 || size() > max_board_size)
    throw InvalidBoard(say("board.bad-size", size(), max_board_size), std::nullopt);
  constexpr int stretch = 64;
  TileCensus census;
  for (int first = 0; first < cell_count(); first += stretch) {
    const int last = std::min(first + stretch, cell_count());
    if (last - first == stretch && is_plain(tiles().subspan(first, stretch))) continue;
    for (int cell = first; cell < last; ++cell) {
      if (!is_plain(tiles().subspan(cell, 1))) census.add(tiles()[cell], cell / size());
    }
  }
  census.require_pairs();
}

Board Board::from_rows(std::initializer_list<std::initializer_list<int>> rows) {
  std::vector<Tile> tiles;
  for (const auto& row : rows) {
    if (row.size() != rows.size()) throw InvalidBoard(say("board.not-square"), std::nullopt);
    for (const int number : row) tiles.push_back(tile_numbered(std::clamp(number, -128, 127)));
  }
  return Board(Grid(static_cast<int>(rows.size()), std::move(tiles)));
}

int Board::count(Tile tile) const {
  return static_cast<int>(std::count(tiles().begin(), tiles().end(), tile));
}

}  // namespace pincheck
