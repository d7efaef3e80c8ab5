#include "harness/generators/families.hpp"

#include <algorithm>
#include <array>

#include "harness/generators/canvas.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/games/isolation.hpp"
#include "harness/generators/games/order.hpp"
#include "harness/generators/shapes.hpp"
#include "reference/reference.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

using Shape = Board (*)(Random&, int);

constexpr int smallest_large_size = 30;

SizeRange lowest(SizeRange allowed, int spread) {
  return {allowed.low, std::min(allowed.high, allowed.low + spread)};
}

// Small boards are cheap and hide the least.
SizeRange mostly_small(SizeRange allowed, int roll) {
  if (roll < 4) return {allowed.high, allowed.high};
  if (roll < 12) return allowed;
  if (roll < 50) return lowest(allowed, 15);
  // Below the judge's sizes, a spread of 5 would leave those out.
  return lowest(allowed, roll < 700 ? std::max(5, 10 - allowed.low) : 1);
}

template <int spread>
SizeRange small_or_largest(SizeRange allowed, int roll) {
  return roll % 2 == 0 ? lowest(allowed, spread) : SizeRange{allowed.high, allowed.high};
}

// A correct solution takes O(N⁴) on a serpentine.
SizeRange modest(SizeRange allowed, int roll) {
  const SizeRange band = lowest(allowed, 12);
  return roll % 2 == 0 ? band : SizeRange{(band.low + band.high) / 2, band.high};
}

SizeRange any_size(SizeRange allowed, int) { return allowed; }

SizeRange modest_or_any(SizeRange allowed, int roll) {
  return roll % 4 == 0 ? allowed : lowest(allowed, 15);
}

template <Shape shape>
Input one(Random& random, int size, int) {
  Input input;
  input.push_back(shape(random, size));
  return input;
}

Board any_shape(Random& random, int size) {
  const Shape shape = random.pick({shapes::path, shapes::sparse, shapes::edges, shapes::hemmed});
  return shape(random, size);
}

// A game of a small board of another shape, on its own and anywhere.
Board isolated_game(Random& random, int size) {
  const Shape shape = random.pick({shapes::path, shapes::path, shapes::tracks, shapes::wormholes,
                                   shapes::edges, shapes::knot, shapes::dense});
  const Board board = shape(random, std::min(size, random.between(judge_min_size, 10)));
  const Game game = some_good_game(board, random);
  const Spacing spacing = random.percent(40) ? Spacing::spread : Spacing::kept;
  return placed(game, size, spacing, random).value_or(game).board;
}

Board game_to_order(Random& random, int size) {
  return size < judge_min_size ? shapes::path(random, size) : any_game_to_order(size, random).board;
}

// The second board's best game hits a wall. Where a stale array would still hold it, the first
// board has a piece in that very place.
Input large_then_small(Random& random, int size, int max_size) {
  Board small = shapes::path_to_the_wall(random, size);
  Start best = *reference::best(small).start;
  const auto wall_hit = [&] {
    const reference::Trace trace = reference::trace(small, best);
    const auto hit = std::ranges::find(trace, reference::Event::hit_wall, &reference::Step::event);
    return hit == trace.end() ? Position{size, size} : hit->entered;
  };
  if (const Position near = wall_hit(); std::min(near.row, near.column) < 0) {
    const Symmetry half_turn{.quarter_turns = 2};
    small = Board(half_turn(small.grid()));
    best = half_turn(best, size);
  }

  Canvas large(random, std::min(max_size, size + random.between(1, 2)));
  large.put({0, 0}, Tile::empty);
  if (random.percent(15)) large.put_wormholes(wall_hit(), any_position(random, size));
  large.put(wall_hit(), random.percent(80) ? Tile::black_hole : random.pick(all_blocks));
  return {large.finish(all_blocks, random.pick({0, 300})), small};
}

Input high_then_low(Random& random, int size, int) {
  return {shapes::path(random, size), shapes::hemmed(random, size)};
}

// The same wormhole numbers and pieces, elsewhere.
Input same_again_moved(Random& random, int size, int) {
  const Board board = shapes::grand_tour(random, size);
  return {board, Board(random.pick(all_symmetries)(board.grid()))};
}

// The same places with some of their pieces gone.
Input same_again_thinned(Random& random, int size, int) {
  const Board board = any_shape(random, size);
  Grid thinned = board.grid();
  for (Tile& tile : thinned.tiles()) {
    if (tile != Tile::empty && random.percent(is_block(tile) ? 5 : 40)) tile = Tile::empty;
  }
  return {board, without_lone_wormholes(std::move(thinned))};
}

Input sequence(Random& random, int size, int max_size) {
  return random.pick({large_then_small, large_then_small, large_then_small, high_then_low,
                      same_again_moved, same_again_thinned})(random, size, max_size);
}

constexpr std::array<Family, 22> families{{
    {"sparse", "a few pieces on an open board", one<shapes::sparse>, mostly_small, 4, 2},
    {"dense", "30% to 95% blocks", one<shapes::dense>, mostly_small, 3, 2},
    {"swarm", "whole kinds of tile switched off", one<shapes::swarm>, mostly_small, 3, 1},
    {"hemmed", "one to three starts among blocks, walls and black holes", one<shapes::hemmed>,
     mostly_small, 9, 4},
    {"path", "built along one ball's path, so that every piece matters", one<shapes::path>,
     mostly_small, 12, 7},
    {"edges", "pieces on the edges and in the corners", one<shapes::edges>, mostly_small, 3, 1},
    {"wormholes", "wormholes in line, adjacent and against walls", one<shapes::wormholes>,
     mostly_small, 4, 1},
    {"knots", "one game that goes through a wormhole pair again and again", one<shapes::knot>,
     mostly_small, 2, 1},
    {"tracks", "triangles that face each other: loops and crossings", one<shapes::tracks>,
     mostly_small, 2, 1},
    {"limits", "the smallest and largest N, last row and column, five pairs, five black holes",
     one<shapes::grand_tour>, small_or_largest<0>, 2, 4},
    {"zigzag", "a turn in every cell: the highest scores", one<shapes::zigzag>,
     small_or_largest<25>, 2, 2},
    {"serpentine", "along every row and column: the longest games", one<shapes::serpentine>, modest,
     1, 1},
    {"sequence", "pairs of cases that expose what the first leaves behind", sequence, mostly_small,
     4, 1},
    {"isolated", "one game of a small board, alone and anywhere on a board of any size",
     one<isolated_game>, any_size, 3, 3},
    {"ordered", "one game built to a score, a finish and a mix of events", one<game_to_order>,
     modest_or_any, 2, 3},
    {"scoreless", "as many starts as can be without any game scoring", one<shapes::scoreless>,
     mostly_small, 1, 1},
    {"pattern", "a small motif, repeated: not in the mix", one<shapes::pattern>, any_size, 0, 0},
    {"symmetric", "symmetric, seemingly so or nearly so: not in the mix", one<shapes::symmetric>,
     any_size, 0, 0},
    {"rivals", "many games that look better than the best: not in the mix", one<shapes::rivals>,
     any_size, 0, 0},
    {"uniform", "plain random boards: the baseline, not in the mix", one<shapes::uniform>, any_size,
     0, 0},
    {"weave", "two tracks through every cell, for benchmarks: not in the mix", one<shapes::weave>,
     any_size, 0, 0},
    {"packed", "triangles around one start, for benchmarks: not in the mix", one<shapes::packed>,
     any_size, 0, 0},
}};

Board past_the_judges_limits(const Board& board, Random& random) {
  const int chance = random.pick({15, 50, 100});
  const Tile filler = random.pick({Tile::black_hole, Tile::black_hole, Tile::upper_left});
  Grid grid = board.grid();
  for (Tile& tile : grid.tiles()) {
    if (tile == Tile::empty && random.percent(chance)) tile = filler;
  }
  return Board(std::move(grid));
}

}  // namespace

std::span<const Family> all_families() { return families; }

const Family& family_named(std::string_view name) {
  std::vector<std::string> names;
  for (const Family& family : families) {
    if (family.name == name) return family;
    names.emplace_back(family.name);
  }
  throw UsageError("there is no family \"" + std::string(name) + "\"; the families are " +
                   joined(names, ", "));
}

std::vector<const Family*> deck_of(const Recipe& recipe) {
  if (recipe.family != nullptr) return {recipe.family};
  const bool is_large = recipe.sizes.low >= smallest_large_size;
  std::vector<const Family*> deck;
  for (const Family& family : families) {
    deck.insert(deck.end(), is_large ? family.large_share : family.share, &family);
  }
  return deck;
}

Input generate(const Recipe& recipe, const Family& family, int size, Random& random) {
  Input boards = family.generate(random, size, recipe.sizes.high);
  for (Board& board : boards) {
    if (recipe.beyond_judge && random.percent(5)) board = past_the_judges_limits(board, random);
  }
  return boards;
}

Board BoardStream::next() {
  if (deck_.empty()) random_.shuffle(deck_ = deck_of(recipe_));
  if (waiting_.empty()) {
    const Family& family = *deck_.back();
    deck_.pop_back();
    const SizeRange sizes = family.sizes(recipe_.sizes, random_.below(size_rolls));
    waiting_ = generate(recipe_, family, size_among(sizes), random_);
    std::ranges::reverse(waiting_);
  }
  Board board = std::move(waiting_.back());
  waiting_.pop_back();
  return board;
}

int BoardStream::size_among(SizeRange sizes) {
  if (sizes.low != recipe_.sizes.low || sizes.high != recipe_.sizes.high)
    return random_.between(sizes.low, sizes.high);
  if (sizes_.empty()) {
    for (int size = sizes.low; size <= sizes.high; ++size) sizes_.push_back(size);
    random_.shuffle(sizes_);
  }
  const int size = sizes_.back();
  sizes_.pop_back();
  return size;
}

Input BoardStream::take(std::size_t count) {
  Input boards;
  boards.reserve(count);
  while (boards.size() < count) boards.push_back(next());
  return boards;
}

}  // namespace pincheck
