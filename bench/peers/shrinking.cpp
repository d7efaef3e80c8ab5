#include "bench/peers/shrinking.hpp"

#include <rapidcheck.h>

#include "board/legality.hpp"
#include "harness/generators/edits.hpp"

namespace pincheck::bench {
namespace {

constexpr int most_blocks = 1000;

using Cell = std::pair<int, int>;
using Block = std::pair<Cell, int>;
using Wormhole = std::pair<Cell, Cell>;

rc::Gen<int> from_to(int low, int high) {
  return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

template <class Element>
rc::Gen<std::vector<Element>> up_to(int count, rc::Gen<Element> element) {
  return rc::gen::resize(count, rc::gen::container<std::vector<Element>>(std::move(element)));
}

// Cells wrap around, so that N can shrink by itself.
Board board_of(int size, const std::vector<Block>& blocks, const std::vector<Wormhole>& wormholes,
               const std::vector<Cell>& black_holes) {
  Grid grid(size);
  const auto put = [&](Cell cell, Tile tile) {
    grid[{cell.first % size, cell.second % size}] = tile;
  };
  for (const auto& [cell, number] : blocks) put(cell, tile_numbered(number));
  for (int index = 0; const auto& [one, other] : wormholes) {
    put(one, wormhole(index));
    put(other, wormhole(index++));
  }
  for (const Cell& cell : black_holes) put(cell, Tile::black_hole);
  return without_lone_wormholes(std::move(grid));
}

}  // namespace

rc::Gen<Input> listed_inputs() {
  const auto cell = rc::gen::pair(from_to(0, judge_max_size - 1), from_to(0, judge_max_size - 1));
  return up_to(2, rc::gen::apply(board_of, from_to(judge_min_size, judge_max_size),
                                 up_to(most_blocks, rc::gen::pair(cell, from_to(1, 5))),
                                 up_to(wormhole_numbers, rc::gen::pair(cell, cell)),
                                 up_to(judge_max_black_holes, cell)));
}

}  // namespace pincheck::bench
