#include "harness/generators/relatives.hpp"

#include <algorithm>
#include <bit>

#include "harness/generators/bold_edits.hpp"
#include "harness/generators/canvas.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/random_edits.hpp"

namespace pincheck {
namespace {

// The numbers are moved, but no triangle is turned with them.
Grid numbers_moved(const Grid& grid, Symmetry symmetry) {
  Grid image = grid;
  for (int cell = 0; cell < grid.cell_count(); ++cell)
    image[symmetry(Start{grid.position_of(cell)}, grid.size()).position] = grid.tiles()[cell];
  return image;
}

// The same numbers in the same order, in rows of another length.
Grid reflowed(const Grid& grid, int size) {
  std::vector<Tile> tiles(grid.tiles().begin(), grid.tiles().end());
  tiles.resize(size * size, Tile::empty);
  return {size, std::move(tiles)};
}

std::vector<Position> wormholes_of(const Grid& grid) {
  std::vector<Position> ends = piece_positions(grid);
  std::erase_if(ends, [&](Position end) { return !is_wormhole(grid[end]); });
  return ends;
}

// The same cells hold wormholes, but lead elsewhere.
Grid paired_anew(Grid grid, Random& random) {
  std::vector<Position> ends = wormholes_of(grid);
  random.shuffle(ends);
  for (std::size_t end = 1; end < ends.size(); ++end)
    std::swap(grid[ends[end - 1]], grid[ends[end]]);
  return grid;
}

// Games change at its twin too, though no cell does there.
Grid with_a_wormhole_moved(Grid grid, Random& random) {
  const std::vector<Position> ends = wormholes_of(grid);
  const Position place = any_position(random, grid.size());
  if (!ends.empty()) std::swap(grid[random.pick(ends)], grid[place]);
  return grid;
}

Grid any_relative(const Board& board, Random& random) {
  const Grid& grid = board.grid();
  const int other_size = board.size() + random.pick({-1, 1});
  switch (random.below(14)) {
    case 0: return numbers_moved(grid, random.pick(all_symmetries));
    case 1:
    case 7: return window(grid, {0, 0}, other_size, random.pick({Tile::empty, Tile::square}));
    case 2: return reflowed(grid, other_size);
    case 3: {
      const Tile one = tile_numbered(random.between(-1, number_of(Tile::last_wormhole)));
      // It may be the one with the same three lowest bits.
      const Tile other = number_of(one) >= 8 && random.percent(60)
                             ? tile_numbered(number_of(one) - 8)
                             : random.pick(lone_pieces);
      Grid changed = grid;
      std::ranges::replace(changed.tiles(), one, other);
      return changed;
    }
    case 8: return paired_anew(grid, random);
    case 9:
    case 10: return with_a_wormhole_moved(grid, random);
    case 4:
    case 5:
    case 6: return with_a_good_game_changed(board, random).grid();
    default: return with_any_edit(board, random).grid();
  }
}

Board relative_of(const Board& board, Random& random) {
  const Board relative = made_legal(any_relative(board, random), random);
  return is_judge_legal(relative) ? relative : board;
}

// Two runs of cells that make the same digits without their spaces, or the same number in a base
// that leaves no room for -1 or 10.
Input with_runs_that_collide(const Board& board, Random& random) {
  using Run = std::vector<int>;
  constexpr int ten = number_of(Tile::last_wormhole);
  const int block = random.between(1, 4);
  const std::array<std::array<Run, 2>, 4> collisions{
      {{{{ten, 1, 0}, {1, 0, ten}}},
       {{{block, ten, block + 1, 0}, {block + 1, 0, block, ten}}},
       {{{block, -1, block - 1, ten}, {block - 1, ten, block, -1}}},
       {{{block, -1, block - 1, 9}, {block - 1, 9, block, -1}}}}};
  const std::array<Run, 2> runs = random.pick(collisions);
  const Tile twin = tile_numbered(std::ranges::max(runs[0]));
  Grid grid = board.grid();
  std::ranges::replace(grid.tiles(), twin, Tile::empty);
  std::ranges::replace(grid.tiles(), Tile::black_hole, Tile::square);
  grid[any_position(random, grid.size())] = twin;
  const int first = random.below(grid.cell_count() - runs[0].size() + 1);
  Input cases;
  for (const Run& run : runs) {
    std::ranges::transform(run, grid.tiles().begin() + first, tile_numbered);
    cases.push_back(made_legal(grid, random));
  }
  return cases;
}

// The Thue-Morse sequence of two tiles and its complement have the same polynomial hash modulo a
// power of two, for any odd base.
Input thue_morse_pair(Random& random) {
  constexpr int size = 46;
  constexpr unsigned length = 2048;
  std::array blocks = all_blocks;
  random.shuffle(blocks);
  // The only start lies below the sequence.
  Grid grid(size, Tile::square);
  grid.tiles()[length + random.below(size)] = Tile::empty;
  Input cases;
  for (const unsigned flip : {0, 1}) {
    for (unsigned cell = 0; cell < length; ++cell)
      grid.tiles()[cell] = blocks[(std::popcount(cell) + flip) % 2];
    cases.emplace_back(grid);
  }
  return cases;
}

}  // namespace

Input near_relatives(Random& random, SizeRange sizes) {
  constexpr int relatives = 5;
  if (sizes.high == judge_max_size && random.percent(15)) return thue_morse_pair(random);
  const char* family =
      sizes.high > 20 ? "isolated" : random.pick({"path", "wormholes", "limits", "dense"});
  const int size = random.percent(10) ? sizes.high
                                      : std::min({random.between(sizes.low, sizes.high),
                                                  random.between(sizes.low, sizes.high)});
  Input cases = generate({sizes}, family_named(family), size, random);
  if (random.percent(25)) return with_runs_that_collide(cases[0], random);
  for (int count = 0; count < relatives; ++count)
    cases.push_back(relative_of(random.percent(70) ? cases.back() : cases.front(), random));
  // A cache may keep it across the others, or keep only a part of what goes with it.
  if (random.percent(30)) cases.push_back(cases.front());
  return cases;
}

}  // namespace pincheck
