#include "harness/findings/cause.hpp"

namespace pincheck {

unsigned ingredients_of(const Input& input) {
  unsigned found = input.size() > 1 ? ingredient::several_cases : 0;
  for (const Board& board : input) {
    for (const Tile tile : board.tiles()) {
      if (is_block(tile)) found |= ingredient::blocks;
      if (is_wormhole(tile)) found |= ingredient::wormholes;
      if (tile == Tile::black_hole) found |= ingredient::black_holes;
    }
  }
  return found;
}

}  // namespace pincheck
