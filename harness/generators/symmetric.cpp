// Boards that are symmetric, or that a careless test takes to be so.
#include <algorithm>

#include "board/legality.hpp"
#include "harness/generators/bold_edits.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/games/walk.hpp"
#include "harness/generators/shapes.hpp"

namespace pincheck::shapes {
namespace {

enum class Flaw { none, unturned_triangles, pairing, one_cell };

constexpr Symmetry half_turn{.quarter_turns = 2};

// A cell and its images.
std::vector<Position> orbit_of(Position cell, std::span<const Symmetry> group, int size) {
  std::vector<Position> orbit;
  for (const Symmetry symmetry : group) {
    const Position image = symmetry(Start{cell}, size).position;
    if (std::ranges::count(orbit, image) == 0) orbit.push_back(image);
  }
  return orbit;
}

std::vector<Symmetry> any_group(Random& random) {
  const int axis = random.below(4);
  switch (random.below(8)) {
    case 0: return {all_symmetries.begin(), all_symmetries.end()};
    case 1: return {all_symmetries.begin(), all_symmetries.begin() + 4};
    case 2: return {{}, half_turn, {true, axis}, {true, (axis + 2) % 4}};
    case 3: return {{}, half_turn};
    default: return {{}, {true, axis}};
  }
}

// Each image shows through where the grid has only its background.
Grid overlaid_with_images(const Grid& grid, std::span<const Symmetry> group, Flaw flaw,
                          Random& random) {
  const bool is_walled = 2 * std::ranges::count(grid.tiles(), Tile::square) > grid.cell_count();
  const Tile background = is_walled ? Tile::square : Tile::empty;
  const bool keeps_density = !is_walled && random.percent(70);
  Grid result(grid.size(), background);
  std::vector<bool> is_decided(grid.cell_count());
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    const Tile tile = grid.tiles()[cell];
    if (is_decided[cell] || (tile == background && !keeps_density)) continue;
    for (const Symmetry symmetry : group) {
      const Position image = symmetry(Start{grid.position_of(cell)}, grid.size()).position;
      is_decided[grid.cell_of(image)] = true;
      result[image] = flaw == Flaw::unturned_triangles ? tile : symmetry(tile);
    }
  }
  return result;
}

// In symmetric places. Their pairing need not be symmetric.
void put_wormholes_and_holes(Grid& grid, std::span<const Symmetry> group, Flaw flaw,
                             Random& random) {
  const std::vector<Position> starts = positions_of(grid, Tile::empty);
  const auto cells_of_orbits = [&](int orbits, std::size_t most) {
    std::vector<Position> cells;
    for (; orbits > 0 && !starts.empty(); --orbits) {
      const std::vector<Position> orbit = orbit_of(random.pick(starts), group, grid.size());
      if (cells.size() + orbit.size() <= most && std::ranges::count(cells, orbit[0]) == 0)
        cells.insert(cells.end(), orbit.begin(), orbit.end());
    }
    return cells;
  };
  for (const Position cell : cells_of_orbits(random.pick({0, 0, 1, 2}), judge_max_black_holes))
    grid[cell] = Tile::black_hole;
  const int orbits = flaw == Flaw::pairing ? random.between(2, 5) : random.pick({0, 0, 1, 2, 5});
  std::vector<Position> ends = cells_of_orbits(orbits, 2 * wormhole_numbers);
  if (flaw == Flaw::pairing) random.shuffle(ends);
  for (std::size_t end = 0; end < ends.size(); ++end) grid[ends[end]] = wormhole(end / 2);
}

Board symmetric_but_for(Flaw flaw, std::span<const Symmetry> group, int size, Random& random) {
  const auto shape = random.pick({dense, dense, uniform, sparse, tracks, path, path, swarm});
  Grid grid =
      overlaid_with_images(with_blocks_only(shape(random, size).grid()), group, flaw, random);
  put_wormholes_and_holes(grid, group, flaw, random);
  const Board board = made_legal(std::move(grid), random);
  return flaw == Flaw::one_cell ? with_a_good_game_changed(board, random) : board;
}

// Whoever plays only the first cell of each orbit misses its best games.
bool punishes_the_shortcut(const Board& board, std::span<const Symmetry> group) {
  const auto cell_of = [&](Position position) { return board.grid().cell_of(position); };
  return std::ranges::none_of(best_starts(board), [&](Start start) {
    return start.position ==
           std::ranges::min(orbit_of(start.position, group, board.size()), {}, cell_of);
  });
}

}  // namespace

Board symmetric(Random& random, int size) {
  constexpr int max_tries = 8;
  // It would take too long to play all games of a board with more.
  constexpr int max_empty_cells = 64;
  const std::vector<Symmetry> group = any_group(random);
  const Flaw flaw = random.pick({Flaw::none, Flaw::unturned_triangles, Flaw::unturned_triangles,
                                 Flaw::pairing, Flaw::one_cell, Flaw::one_cell});
  Board board = symmetric_but_for(flaw, group, size, random);
  // Most tracks run through both halves, so a flaw rarely matters by chance.
  for (int tries = 1; tries < max_tries && flaw != Flaw::none; ++tries) {
    if (board.count(Tile::empty) > max_empty_cells || punishes_the_shortcut(board, group)) break;
    board = symmetric_but_for(flaw, group, size, random);
  }
  // Some play the last cell of each orbit.
  return random.percent(25) ? Board(half_turn(board.grid())) : board;
}

}  // namespace pincheck::shapes
