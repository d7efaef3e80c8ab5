// Shapes with the regularity that random boards lack. They take an optimized engine's tables to
// their extremes, and they are where its shortcuts apply.
#include <algorithm>

#include "board/legality.hpp"
#include "harness/generators/bold_edits.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/games/isolation.hpp"
#include "harness/generators/games/order.hpp"
#include "harness/generators/random_edits.hpp"
#include "harness/generators/shapes.hpp"

namespace pincheck::shapes {
namespace {

// It has twice the turns of a game that turns back with the same score.
Board lone_loop(Random& random, int size) {
  constexpr int max_tries = 20;
  for (int tries = 0; tries < max_tries; ++tries) {
    const Game game = some_good_game(Board(with_blocks_only(tracks(random, size).grid())), random);
    if (const Walk walk = walk_of(game); walk.finish == Finish::loop)
      return Board(path_on(Tile::square, game, walk.visits));
  }
  return tracks(random, size);
}

// Loops, one inside the other.
Board rings(Random& random, int size) {
  Grid grid(size);
  const int gap = random.pick({1, 1, 2, 3});
  for (int near = 0, far = size - 1; near < far; near += gap, far -= gap) {
    for (const Position corner : {Position{near, near}, {near, far}, {far, near}, {far, far}})
      grid[corner] = Tile::square;
  }
  return made_legal(with_blocks_facing(std::move(grid)), random);
}

// The corners of rectangles, two of which cancel where they meet. Each line so has an even number
// of blocks, and each track closes.
Board loops(Random& random, int size) {
  Grid grid(size);
  for (int left = random.between(1, size); left > 0 && size > 1; --left) {
    const Position one = any_position(random, size);
    const Position other{(one.row + random.between(1, size - 1)) % size,
                         (one.column + random.between(1, size - 1)) % size};
    for (const Position corner : {one, other, {one.row, other.column}, {other.row, one.column}})
      grid[corner] = grid[corner] == Tile::empty ? Tile::square : Tile::empty;
  }
  return made_legal(with_blocks_facing(std::move(grid)), random);
}

Board copies_in_rooms(const Grid& motif, int room, int size, Random& random) {
  const Grid walled = window(with_blocks_only(motif), {0, 0}, room + 1, Tile::square);
  return made_legal(tiled(walled, {room + 1, room + 1}, size), random);
}

// Copies of one small board, each in a room of squares.
Board rooms(Random& random, int size) {
  const int room = std::min(size, random.between(2, random.pick({3, 6, 12, 24})));
  const auto shape = random.pick({lone_loop, lone_loop, rings, rings, crossroads, tracks, dense,
                                  zigzag, serpentine, spiral, path, pattern});
  return copies_in_rooms(shape(random, room).grid(), room, size, random);
}

// Four copies of one track, some of which end in black holes. They tie by any count but the score.
Board tied_rooms(Random& random, int size) {
  const int room = (size - 1) / 2;
  if (room < judge_min_size) return rooms(random, size);
  const Board motif = random.percent(50) ? zigzag(random, random.between(judge_min_size, room))
                                         : any_game_to_order(room, random).board;
  Board board = copies_in_rooms(motif.grid(), room, size, random);
  for (int holes = random.between(1, judge_max_black_holes); holes > 0; --holes) {
    const Visit last = walk_of(some_good_game(board, random)).visits.back();
    if (last.tile == Tile::square && board.contains(last.cell))
      board = Board(with_region_filled(board.grid(), last.cell, 1, 1, Tile::black_hole));
  }
  return board;
}

}  // namespace

Board pattern(Random& random, int size) {
  const auto side = [&] {
    return std::min(size, random.pick({1, 2, 2, 2, 2, 3, 3, 4, 4, 6, size}));
  };
  const Position period{side(), side()};
  std::array kinds = all_blocks;
  random.shuffle(kinds);
  const std::span used = std::span(kinds).first(random.pick({1, 2, 4, 5}));
  const int blocks_percent = random.pick({25, 50, 50, 75, 100});
  Grid motif(std::max(period.row, period.column));
  for (Tile& tile : motif.tiles())
    tile = random.percent(blocks_percent) ? random.pick(used) : Tile::empty;
  const int shift = random.percent(40) ? random.below(period.column) : 0;
  Grid grid = tiled(motif, period, size, shift);
  if (random.percent(40)) grid = with_blocks_facing(std::move(grid));
  return made_legal(random.pick(all_symmetries)(grid), random);
}

Board neighbours(Random& random, int size) {
  const int room = std::min(size, random.pick({3, 3, 4}));
  const auto shape = random.pick({loops, loops, loops, tracks, path});
  Grid grid(size, Tile::square);
  for (int top = 0; top + room <= size; top += room + 1) {
    for (int left = 0; left + room <= size; left += room + 1)
      grid = with_part(std::move(grid), {top, left}, with_blocks_only(shape(random, room).grid()));
  }
  return made_legal(std::move(grid), random);
}

Board tangle(Random& random, int size) {
  Board board =
      random.pick({longest_serpentine, longest_serpentine, serpentine, weave})(random, size);
  for (int flaws = random.between(1, 3); flaws > 0; --flaws) {
    const Board edited =
        (random.percent(50) ? with_a_good_game_changed : with_any_edit)(board, random);
    if (edited.size() >= size && is_judge_legal(edited)) board = edited;
  }
  return board;
}

Board rivals(Random& random, int size) {
  if (random.percent(25)) return tied_rooms(random, size);
  const auto shape =
      random.pick({rooms, rooms, rooms, rooms, pattern, pattern, rings, sparse, dense});
  return with_a_narrow_winner(shape(random, size), random);
}

}  // namespace pincheck::shapes
