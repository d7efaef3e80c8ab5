// Shapes that send the ball along a fixed route over the whole board.
#include <algorithm>

#include "harness/generators/canvas.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/games/walk.hpp"
#include "harness/generators/shapes.hpp"
#include "reference/geometry.hpp"

namespace pincheck::shapes {
namespace {

// Cells, each next to the one before. The first is the start.
using Route = std::vector<Position>;

Heading heading_between(Position from, Position to) {
  if (from.row != to.row) return to.row < from.row ? Heading::up : Heading::down;
  return to.column < from.column ? Heading::left : Heading::right;
}

void run_to(Route& route, Position goal) {
  while (route.back() != goal) {
    route.push_back(reference::ahead(route.back(), heading_between(route.back(), goal)));
  }
}

// Turns in almost every cell: up and down along bands of two rows.
Route zigzag_route(int size) {
  Route band;
  const int plain_columns = size % 2 == 1 ? size : size - 2;
  for (int column = 0; column < plain_columns; ++column) {
    band.push_back({column % 2, column});
    band.push_back({1 - column % 2, column});
  }
  // An even band would end in its upper row; a hook brings it down.
  if (size % 2 == 0) {
    band.insert(band.end(), {{0, size - 2}, {0, size - 1}, {1, size - 1}, {1, size - 2}});
  }
  Route route;
  for (int top = 0; top + 1 < size; top += 2) {
    for (Position& cell : band) {
      route.push_back({top + cell.row, cell.column});
      cell.row = 1 - cell.row;
    }
    std::ranges::reverse(band);
  }
  return route;
}

// Along every inner row, and then, if woven, along every inner column too.
Route serpentine_route(int size, bool woven) {
  const int last = size - 1;
  Route route{{1, 0}};
  for (int row = 1; row < last; ++row) {
    run_to(route, {row, last - route.back().column});
    run_to(route, {row + 1, route.back().column});
  }
  const int inward = route.back().column == 0 ? 1 : -1;
  for (int columns = 1; woven && columns < last; ++columns) {
    run_to(route, {route.back().row, route.back().column + inward});
    run_to(route, {last - route.back().row, route.back().column});
  }
  return route;
}

// Round the edge, and on inwards: every turn goes the same way.
Route spiral_route(int size) {
  Route route{{0, 0}};
  for (int near = 0, far = size - 1; near < far; ++near, --far) {
    for (const Position corner : {Position{near, far}, {far, far}, {far, near}, {near + 1, near}})
      run_to(route, corner);
  }
  return route;
}

void lay(Grid& grid, const Route& route, Tile end) {
  for (std::size_t at = 1; at + 1 < route.size(); ++at) {
    grid[route[at]] = tile_that_turns(heading_between(route[at - 1], route[at]),
                                      heading_between(route[at], route[at + 1]));
  }
  grid[route.back()] = end;
}

// The route ends in a square, which doubles the game, or now and then in a black hole.
Board board_along(Route route, Random& random, int size) {
  if (random.percent(10)) route.resize(random.between(2, static_cast<int>(route.size())));
  Grid grid(size);
  lay(grid, route, random.percent(10) ? Tile::black_hole : Tile::square);
  return Board(random.pick(all_symmetries)(grid));
}

}  // namespace

Board zigzag(Random& random, int size) {
  return size < 2 ? sparse(random, size) : board_along(zigzag_route(size), random, size);
}

Board serpentine(Random& random, int size) {
  if (size < 3) return zigzag(random, size);
  return board_along(serpentine_route(size, random.percent(90)), random, size);
}

Board spiral(Random& random, int size) {
  return size < 2 ? sparse(random, size) : board_along(spiral_route(size), random, size);
}

Board longest_serpentine(Random& random, int size) {
  if (size < 3) return zigzag(random, size);
  return Board(random.pick(all_symmetries)(most_steps(size).grid()));
}

// The track crosses each cell of its first row, which ends a game from there early. Only the cell
// in the inserted column is spared.
Board comb(Random& random, int size) {
  if (size < 5) return zigzag(random, size);
  Grid grid = most_steps(size - 1).grid();
  grid[serpentine_route(size - 1, true).front()] = Tile::black_hole;
  const Position crossing{random.below(size), random.between(1, size - 2)};
  return Board(random.pick(all_symmetries)(with_cross_inserted(grid, crossing)));
}

// The track crosses each inner cell along both axes. Wormholes often cut a part of it off, so they
// are dealt again until none is.
Board most_passes(Random& random, int size) {
  if (size < 6) return knot(random, size);
  const Start start{serpentine_route(size, true).front(), Heading::right};
  std::vector<Position> inner;
  for (int row = 1; row < size - 1; ++row) {
    for (int column = 1; column < size - 1; ++column) inner.push_back({row, column});
  }
  while (true) {
    Grid grid = most_steps(size).grid();
    random.shuffle(inner);
    for (int end = 0; end < 2 * wormhole_numbers; ++end) grid[inner[end]] = wormhole(end / 2);
    const Walk walk = walk_of({Board(grid), start});
    if (std::ranges::count_if(walk.visits, &Visit::is_exit) == 4 * wormhole_numbers)
      return Board(random.pick(all_symmetries)(grid));
  }
}

Board serpentine_of_rows(Random& random, int size) {
  if (size < 3) return zigzag(random, size);
  Grid grid(size);
  lay(grid, serpentine_route(size, false), Tile::square);
  return Board(std::move(grid));
}

// One track along the rows and one along the columns. Both run between black holes, so no bound
// on their score is ever reached.
Board weave(Random& random, int size) {
  if (size < 3) return zigzag(random, size);
  Route route = serpentine_route(size, false);
  route.pop_back();
  Grid grid(size);
  for (int track = 0; track < 2; ++track) {
    lay(grid, route, Tile::black_hole);
    grid[route.front()] = Tile::black_hole;
    for (Position& cell : route) std::swap(cell.row, cell.column);
  }
  return Board(std::move(grid));
}

Board most_squares(int size) {
  Grid grid(size, Tile::square);
  grid[{size - 1, size - 1}] = Tile::empty;
  return Board(std::move(grid));
}

Board most_starts(int size) { return Board(Grid(size)); }

Board most_tracks(int size) {
  Grid grid(size);
  for (int row = 0; row < size; ++row) {
    for (int column = 1 - row % 2; column < size; column += 2) grid[{row, column}] = Tile::square;
  }
  return Board(std::move(grid));
}

Board most_runs(int size) {
  return Board(with_tiles_swapped(most_tracks(size).grid(), Tile::square, Tile::lower_left));
}

Board most_points(int size) {
  Grid grid(size);
  if (size >= 2) lay(grid, zigzag_route(size), Tile::square);
  return Board(std::move(grid));
}

Board most_steps(int size) {
  Grid grid(size);
  if (size >= 3) lay(grid, serpentine_route(size, true), Tile::square);
  return Board(std::move(grid));
}

}  // namespace pincheck::shapes
