#include "fuzz/target/encoding.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "harness/generators/edits.hpp"

namespace pincheck::fuzz {
namespace {

constexpr int tile_codes = 12;
constexpr int black_hole_code = 11;

Board decode_board(std::string_view& bytes) {
  Grid grid(bytes.empty() ? 1 : 1 + static_cast<unsigned char>(bytes[0]) % max_encoded_size);
  const std::string_view cells = bytes.substr(bytes.empty() ? 0 : 1, grid.cell_count());
  std::ranges::transform(cells, grid.tiles().begin(), [](unsigned char byte) {
    return byte % tile_codes == black_hole_code ? Tile::black_hole
                                                : tile_numbered(byte % tile_codes);
  });
  bytes.remove_prefix(std::min(bytes.size(), 1 + cells.size()));
  return without_lone_wormholes(std::move(grid));
}

// A little larger than the board, with the same pieces elsewhere. Kept small, since it is only
// there to leave something behind.
Board forerunner_of(const Board& board) {
  constexpr int max_size = 7;
  const Grid part = window(board.grid(), {0, 0}, std::min(board.size() + 1, max_size));
  return without_lone_wormholes(Symmetry{.quarter_turns = 2}(part));
}

Board made_legal(const Board& board) {
  Grid grid = window(board.grid(), {0, 0}, std::clamp(board.size(), judge_min_size, judge_max_size),
                     Tile::square);
  int black_holes = 0;
  for (Tile& tile : grid.tiles()) {
    if (tile == Tile::black_hole && ++black_holes > judge_max_black_holes) tile = Tile::square;
  }
  if (std::ranges::count(grid.tiles(), Tile::empty) == 0) grid[{0, 0}] = Tile::empty;
  return without_lone_wormholes(std::move(grid));
}

}  // namespace

Input decode(std::string_view bytes) {
  Input cases;
  do {
    cases.push_back(decode_board(bytes));
  } while (!bytes.empty() && cases.size() < max_encoded_cases);
  return cases;
}

std::string encode(const Input& cases) {
  std::string bytes;
  std::size_t last_needed = 0;
  for (const Board& board : cases) {
    bytes += static_cast<char>(board.size() - 1);
    last_needed = bytes.size();
    for (const Tile tile : board.tiles()) {
      bytes += static_cast<char>(tile == Tile::black_hole ? black_hole_code : number_of(tile));
      if (tile != Tile::empty) last_needed = bytes.size();
    }
  }
  return bytes.substr(0, last_needed);
}

Input cases_to_run(std::string_view bytes, bool judge_legal_only) {
  Input cases = decode(bytes);
  if (cases.size() == 1) cases.insert(cases.begin(), forerunner_of(cases.front()));
  if (judge_legal_only) std::ranges::transform(cases, cases.begin(), made_legal);
  return cases;
}

}  // namespace pincheck::fuzz
