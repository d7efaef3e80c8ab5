#include "engine/bench/families.hpp"

#include <array>
#include <utility>

namespace pincheck::engine::bench {
namespace {

// Not a std:: distribution, whose results differ between standard libraries.
int below(int limit, Random& random) { return static_cast<int>(random() % limit); }

void add_wormholes_and_black_holes(Grid& grid, Random& random) {
  const auto place = [&](Tile tile) {
    int cell = 0;
    do {
      cell = below(grid.cell_count(), random);
    } while (is_wormhole(grid.tiles()[cell]));
    grid.tiles()[cell] = tile;
  };
  for (int holes = below(6, random); holes > 0; --holes) place(Tile::black_hole);
  for (int pairs = below(6, random); pairs > 0; --pairs) {
    place(wormhole(pairs - 1));
    place(wormhole(pairs - 1));
  }
}

template <int percent>
Board random_blocks(int size, Random& random) {
  Grid grid(size);
  for (Tile& tile : grid.tiles()) {
    if (below(100, random) < percent) tile = tile_numbered(1 + below(5, random));
  }
  add_wormholes_and_black_holes(grid, random);
  return Board(std::move(grid));
}

// Rows joined by triangles at alternate ends: one track through every cell.
Board serpentine(int size, Random& /*random*/) {
  Grid grid(size);
  for (int row = 0; row + 1 < size; ++row) {
    const bool turns_on_right = row % 2 == 0;
    const int column = turns_on_right ? size - 1 : 0;
    grid[{row, column}] = turns_on_right ? Tile::upper_right : Tile::upper_left;
    grid[{row + 1, column}] = turns_on_right ? Tile::lower_right : Tile::lower_left;
  }
  return Board(std::move(grid));
}

// One track through almost every cell along the rows, and another along the columns. Both have
// black holes for ends, so no bound is ever reached, and every state is walked, half against the
// cache.
Board weave(int size, Random& /*random*/) {
  Grid grid(size);
  const int last = size - 1;
  for (int line = 1; line + 1 < last; ++line) {
    const bool turns_far = line % 2 == 1;
    const int end = turns_far ? last : 0;
    grid[{line, end}] = turns_far ? Tile::upper_right : Tile::upper_left;
    grid[{line + 1, end}] = turns_far ? Tile::lower_right : Tile::lower_left;
    grid[{end, line}] = turns_far ? Tile::lower_left : Tile::upper_left;
    grid[{end, line + 1}] = turns_far ? Tile::lower_right : Tile::upper_right;
  }
  const int finish = size % 2 == 0 ? 0 : last;
  for (const Position end : {Position{1, 0}, {0, 1}, {last - 1, finish}, {finish, last - 1}}) {
    grid[end] = Tile::black_hole;
  }
  return Board(std::move(grid));
}

// Random triangles around one empty cell: the most tracks, and hardly a game to rule any out.
Board packed(int size, Random& random) {
  Grid grid(size);
  for (Tile& tile : grid.tiles()) tile = tile_numbered(1 + below(4, random));
  grid[{0, 0}] = Tile::empty;
  grid[{0, 1}] = grid[{1, 0}] = Tile::square;
  return Board(std::move(grid));
}

constexpr std::array all_families{
    Family{"blocks-2", random_blocks<2>},
    Family{"blocks-10", random_blocks<10>},
    Family{"blocks-30", random_blocks<30>},
    Family{"blocks-70", random_blocks<70>},
    Family{"serpentine", serpentine},
    Family{"weave", weave},
    Family{"packed", packed},
};

}  // namespace

std::span<const Family> families() { return all_families; }

}  // namespace pincheck::engine::bench
