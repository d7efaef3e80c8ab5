// The obvious fuzz target, for libFuzzer and AFL++: a byte for N and one for each cell, mended to
// be legal. No mutator, and no feedback but the fuzzer's own.
#include <algorithm>

#include "bench/peers/trial.hpp"
#include "board/legality.hpp"
#include "harness/generators/edits.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace pincheck;
  if (size == 0) return 0;
  Grid grid(judge_min_size + data[0] % (judge_max_size - judge_min_size + 1));
  int black_holes = 0;
  for (std::size_t cell = 0; cell + 1 < size && cell < grid.tiles().size(); ++cell) {
    const Tile tile = tile_numbered((data[cell + 1] + 1) % 12 - 1);
    if (tile != Tile::black_hole || ++black_holes <= judge_max_black_holes)
      grid.tiles()[cell] = tile;
  }
  const Board board = without_lone_wormholes(std::move(grid));
  if (is_judge_legal(board)) bench::try_board(board);
  return 0;
}
