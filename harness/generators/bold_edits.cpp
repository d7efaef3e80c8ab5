#include "harness/generators/bold_edits.hpp"

#include <algorithm>
#include <cmath>

#include "board/legality.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/games/game_edits.hpp"
#include "harness/generators/games/isolation.hpp"
#include "harness/generators/games/order.hpp"
#include "harness/generators/random_edits.hpp"
#include "harness/generators/shapes.hpp"
#include "reference/geometry.hpp"

namespace pincheck {
namespace {

using BoldEdit = Grid (*)(const Board&, Random&);

Tile any_block_or_none(Random& random) {
  return random.percent(30) ? Tile::empty : random.pick(all_blocks);
}

template <typename Predicate>
Grid with_tile_where(Grid grid, Tile tile, Predicate is_chosen) {
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    if (is_chosen(grid.position_of(cell))) grid.tiles()[cell] = tile;
  }
  return grid;
}

// After how many rows, or else columns, the board repeats itself but for a few cells.
int period_of(const Board& board, bool of_rows) {
  constexpr int most_odd_cells = 40;
  const std::span tiles = board.tiles();
  const int size = board.size();
  for (int period = 1; 2 * period <= size; ++period) {
    const int allowed = std::min(most_odd_cells, size / 2);
    const int shift = of_rows ? period * size : period;
    int odd = 0;
    for (int cell = 0; cell + shift < board.cell_count() && odd <= allowed; ++cell)
      odd += (of_rows || cell % size + period < size) && tiles[cell] != tiles[cell + shift] ? 1 : 0;
    if (odd <= allowed) return period;
  }
  return size;
}

// The part is smaller than the one that the board repeats already. Kept whenever a quantity grows,
// such steps close in on the few cells that feed it.
Grid repeat_a_part(const Board& board, Random& random) {
  Position period{period_of(board, true), period_of(board, false)};
  const auto shorten = [&](int& side) {
    side = random.between((side + 3) / 4, std::max(1, 3 * side / 4));
  };
  const int roll = random.below(3);
  if (roll != 0) shorten(period.row);
  if (roll != 1) shorten(period.column);
  const Position corner{random.below(board.size() - period.row + 1),
                        random.below(board.size() - period.column + 1)};
  return tiled(window(board.grid(), corner, std::max(period.row, period.column)), period,
               board.size());
}

Grid set_a_lattice(const Board& board, Random& random) {
  const Position period{random.pick({1, 2, 2, 3, 4, 6}), random.pick({1, 2, 2, 3, 4, 6, 8})};
  const Position phase{random.below(period.row), random.below(period.column)};
  const int shift = random.percent(30) ? random.below(period.column) : 0;
  return with_tile_where(board.grid(), any_block_or_none(random), [&](Position cell) {
    return cell.row % period.row == phase.row &&
           (cell.column + shift * cell.row) % period.column == phase.column;
  });
}

// A row, a column or a diagonal, often at the edge.
Grid set_a_line(const Board& board, Random& random) {
  const Position slope =
      random.pick({Position{1, 0}, Position{0, 1}, Position{1, 1}, Position{1, -1}});
  const Position through =
      (random.percent(60) ? border_position : any_position)(random, board.size());
  return with_tile_where(board.grid(), any_block_or_none(random), [&](Position cell) {
    return slope.row * (cell.row - through.row) + slope.column * (cell.column - through.column) ==
           0;
  });
}

Grid replace_a_kind(const Board& board, Random& random) {
  const Tile old = random.pick(board.tiles());
  const int per_mille = random.pick({1000, 1000, 500, 100, 10});
  return with_tile_where(board.grid(), any_block_or_none(random), [&](Position cell) {
    return board[cell] == old && random.below(1000) < per_mille;
  });
}

Grid turn_blocks_to_face(const Board& board, Random&) { return with_blocks_facing(board.grid()); }

// On empty cells, where balls will meet them.
Grid add_wormholes_or_holes(const Board& board, Random& random) {
  Grid grid = board.grid();
  const std::vector<Position> starts = positions_of(grid, Tile::empty);
  for (int left = random.pick({1, 2, wormhole_numbers}); left > 0; --left) {
    const Tile tile = random.percent(70) ? wormhole(left - 1) : Tile::black_hole;
    if (is_wormhole(tile)) std::ranges::replace(grid.tiles(), tile, Tile::empty);
    for (int end = 0; end < 2; ++end) grid[random.pick(starts)] = tile;
  }
  return grid;
}

Grid splice_in_a_pattern(const Board& board, Random& random) {
  const Board other =
      random.pick({shapes::pattern, shapes::pattern, shapes::zigzag})(random, board.size());
  Grid grid = board.grid();
  const int cut = random.below(board.size()) * board.size();
  if (random.percent(50)) {
    std::ranges::copy(other.tiles().first(cut), grid.tiles().begin());
  } else {
    std::ranges::copy(other.tiles().subspan(cut), grid.tiles().begin() + cut);
  }
  return grid;
}

Grid edit_a_game(const Board& board, Random& random) {
  Game game = isolated(some_good_game(board, random));
  for (int edits = random.pick({1, 4, 16}); edits > 0; --edits)
    game = isolated(edited(game, random));
  return (random.percent(50) ? bare(game) : game).board.grid();
}

Grid edit_a_little(const Board& board, Random& random) {
  return with_any_edit(board, random).grid();
}

Grid turn_the_whole(const Board& board, Random& random) {
  return random.pick(all_symmetries)(board.grid());
}

Grid resized(const Board& board, int size, Random& random) {
  const int old = board.size();
  if (size < old) return window(board.grid(), any_position(random, old - size + 1), size);
  if (size == old + 1) return window(board.grid(), {0, 0}, size, Tile::square);
  return random.percent(20) ? stretched(board.grid(), size)
                            : repeated_to(size, board, random).grid();
}

// Nearly exact on a regular board. The tracks that end at the room's walls may be new, so each is
// tried from there.
int best_score_around(const Grid& grid, Position corner, int room, Random& random) {
  constexpr int samples = 6;
  const Board board = made_legal(grid, random);
  int best = 0;
  for (int sample = 0; sample < samples; ++sample)
    best = std::max(best, walk_of(some_good_game(board, random)).score());
  for (int along = 0; along < room; ++along) {
    for (const auto& [wall, heading] :
         {Start{{corner.row - 1, corner.column + along}, Heading::up},
          {{corner.row + room, corner.column + along}, Heading::down},
          {{corner.row + along, corner.column - 1}, Heading::left},
          {{corner.row + along, corner.column + room}, Heading::right}}) {
      if (board.contains(wall)) best = std::max(best, walk_of({board, {wall, heading}}).score());
    }
  }
  return best;
}

}  // namespace

Board made_legal(Grid grid, Random& random) {
  int holes = 0;
  for (Tile& tile : grid.tiles()) {
    if (tile == Tile::black_hole && ++holes > judge_max_black_holes) tile = Tile::square;
  }
  if (std::ranges::count(grid.tiles(), Tile::empty) == 0)
    grid[any_position(random, grid.size())] = Tile::empty;
  return without_lone_wormholes(std::move(grid));
}

Board repeated_to(int size, const Board& board, Random& random) {
  return made_legal(tiled(board.grid(), {period_of(board, true), period_of(board, false)}, size),
                    random);
}

Board with_a_bold_edit(const Board& board, int size, Random& random) {
  const BoldEdit edit =
      random.pick<BoldEdit>({repeat_a_part,       repeat_a_part,       repeat_a_part,
                             repeat_a_part,       repeat_a_part,       repeat_a_part,
                             repeat_a_part,       set_a_lattice,       set_a_lattice,
                             set_a_lattice,       set_a_line,          replace_a_kind,
                             replace_a_kind,      turn_blocks_to_face, add_wormholes_or_holes,
                             splice_in_a_pattern, edit_a_game,         edit_a_little,
                             turn_the_whole,      turn_the_whole});
  const Board changed = size == board.size() ? made_legal(edit(board, random), random) : board;
  return changed.size() == size ? changed : made_legal(resized(changed, size, random), random);
}

Board with_a_good_game_changed(const Board& board, Random& random) {
  const Walk walk = walk_of(some_good_game(board, random));
  const Position cell = (random.percent(30) ? walk.visits.back() : random.pick(walk.visits)).cell;
  if (!board.contains(cell)) return board;
  Grid grid = board.grid();
  grid[cell] = random.percent(15) ? Tile::black_hole : any_block_or_none(random);
  return made_legal(std::move(grid), random);
}

Board with_a_narrow_winner(const Board& board, Random& random) {
  // A game of zigzags gets a point or two from each cell, and others need more room.
  const int guess = walk_of(some_good_game(board, random)).score();
  const int room = judge_min_size + static_cast<int>(std::sqrt(guess * random.between(2, 8)));
  if (room + 2 > board.size()) return board;
  const int last = board.size() - room;
  const Position corner =
      random.pick({any_position(random, last + 1), any_position(random, last + 1),
                   Position{last, last}, Position{last, last}, Position{0, 0}});
  const Position wall{std::max(corner.row - 1, 0), std::max(corner.column - 1, 0)};
  // The winner may need all the wormholes and black holes.
  Grid grid =
      with_region_filled(with_blocks_only(board.grid()), wall, corner.row + room + 1 - wall.row,
                         corner.column + room + 1 - wall.column, Tile::square);
  const int beaten = best_score_around(grid, corner, room, random);
  for (const int margin : {1, 1, 2, 2, 3, 4}) {
    const std::optional<Game> winner =
        built_to(order_for(beaten + margin, room, room, random), random);
    if (winner && winner->board.size() == room)
      return Board(with_part(std::move(grid), corner, winner->board.grid()));
  }
  return board;
}

}  // namespace pincheck
