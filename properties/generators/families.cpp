#include "properties/generators/families.hpp"

#include <algorithm>
#include <array>

#include "properties/edits.hpp"
#include "properties/generators/canvas.hpp"
#include "properties/generators/shapes.hpp"
#include "reference/reference.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

using Shape = Board (*)(Random&, int);

constexpr int smallest_large_size = 30;

int size_within(Random& random, SizeRange sizes, int spread) {
  return random.between(sizes.low, std::min(sizes.high, sizes.low + spread));
}

// Mostly small, because small boards are cheap and hide the least.
int usual_size(Random& random, SizeRange sizes) {
  const int roll = random.below(1000);
  if (roll < 4) return sizes.high;
  if (roll < 12) return random.between(sizes.low, sizes.high);
  if (roll < 50) return size_within(random, sizes, 15);
  // Below the judge's sizes, a spread of 5 would leave those out.
  const int spread = std::max(5, 10 - sizes.low);
  return size_within(random, sizes, roll < 700 ? spread : 1);
}

Input just(Board board) {
  Input input;
  input.push_back(std::move(board));
  return input;
}

template <Shape shape>
Input at_usual_size(Random& random, SizeRange sizes) {
  return just(shape(random, usual_size(random, sizes)));
}

Input uniform(Random& random, SizeRange sizes) {
  return just(shapes::uniform(random, random.between(sizes.low, sizes.high)));
}

Input limits(Random& random, SizeRange sizes) {
  return {shapes::grand_tour(random, sizes.low), shapes::grand_tour(random, sizes.high)};
}

Input zigzags(Random& random, SizeRange sizes) {
  return {shapes::zigzag(random, size_within(random, sizes, 25)),
          shapes::zigzag(random, sizes.high)};
}

// Kept small where the sizes allow: a correct solution takes O(N⁴) on it.
Input serpentine(Random& random, SizeRange sizes) {
  return just(shapes::serpentine(
      random, std::max(size_within(random, sizes, 12), size_within(random, sizes, 12))));
}

Board any_shape(Random& random, int size) {
  const Shape shape = random.pick({shapes::path, shapes::sparse, shapes::edges, shapes::hemmed});
  return shape(random, size);
}

// The second board's best game hits a wall. Where a stale array would still hold it, the first
// board has a piece in that very place.
Input large_then_small(Random& random, SizeRange sizes) {
  const int size = size_within(random, {sizes.low, std::max(sizes.low, sizes.high - 1)}, 2);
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

  Canvas large(random, std::min(sizes.high, size + random.between(1, 2)));
  large.put({0, 0}, Tile::empty);
  if (random.percent(15)) large.put_wormholes(wall_hit(), any_position(random, size));
  large.put(wall_hit(), random.percent(80) ? Tile::black_hole : random.pick(all_blocks));
  return {large.finish(all_blocks, random.pick({0, 300})), small};
}

Input high_then_low(Random& random, SizeRange sizes) {
  return {shapes::path(random, usual_size(random, sizes)),
          shapes::hemmed(random, usual_size(random, sizes))};
}

// The same wormhole numbers and pieces, elsewhere.
Input same_again_moved(Random& random, SizeRange sizes) {
  const Board board = shapes::grand_tour(random, usual_size(random, sizes));
  return {board, Board(random.pick(all_symmetries)(board.grid()))};
}

// The same places with some of their pieces gone.
Input same_again_thinned(Random& random, SizeRange sizes) {
  const Board board = any_shape(random, usual_size(random, sizes));
  Grid thinned = board.grid();
  for (Tile& tile : thinned.tiles()) {
    if (tile != Tile::empty && random.percent(is_block(tile) ? 5 : 40)) tile = Tile::empty;
  }
  return {board, without_lone_wormholes(std::move(thinned))};
}

Input sequence(Random& random, SizeRange sizes) {
  return random.pick({large_then_small, large_then_small, large_then_small, high_then_low,
                      same_again_moved, same_again_thinned})(random, sizes);
}

constexpr std::array<Family, 13> families{{
    {"sparse", "a few pieces on an open board", at_usual_size<shapes::sparse>, 4, 2},
    {"dense", "30% to 95% blocks", at_usual_size<shapes::dense>, 3, 2},
    {"swarm", "whole kinds of tile switched off", at_usual_size<shapes::swarm>, 3, 1},
    {"hemmed", "one to three starts among blocks, walls and black holes",
     at_usual_size<shapes::hemmed>, 9, 4},
    {"path", "built along one ball's path, so that every piece matters",
     at_usual_size<shapes::path>, 12, 7},
    {"edges", "pieces on the edges and in the corners", at_usual_size<shapes::edges>, 3, 1},
    {"wormholes", "wormholes in line, adjacent and against walls", at_usual_size<shapes::wormholes>,
     4, 1},
    {"knots", "one game that goes through a wormhole pair again and again",
     at_usual_size<shapes::knot>, 2, 1},
    {"limits", "the smallest and largest N, last row and column, five pairs, five black holes",
     limits, 1, 2},
    {"zigzag", "a turn in every cell: the highest scores", zigzags, 1, 1},
    {"serpentine", "along every row and column: the longest games", serpentine, 1, 1},
    {"sequence", "pairs of cases that expose what the first leaves behind", sequence, 4, 1},
    {"uniform", "plain random boards: the baseline, not in the mix", uniform, 0, 0},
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

Board BoardStream::next() {
  if (waiting_.empty()) {
    waiting_ = next_family().generate(random_, recipe_.sizes);
    std::ranges::reverse(waiting_);
  }
  Board board = std::move(waiting_.back());
  waiting_.pop_back();
  if (recipe_.beyond_judge && random_.percent(5)) return past_the_judges_limits(board, random_);
  return board;
}

Input BoardStream::take(std::size_t count) {
  Input boards;
  boards.reserve(count);
  while (boards.size() < count) boards.push_back(next());
  return boards;
}

const Family& BoardStream::next_family() {
  if (recipe_.family != nullptr) return *recipe_.family;
  if (deck_.empty()) {
    const bool is_large = recipe_.sizes.low >= smallest_large_size;
    for (const Family& family : families) {
      deck_.insert(deck_.end(), is_large ? family.large_share : family.share, &family);
    }
    random_.shuffle(deck_);
  }
  const Family* family = deck_.back();
  deck_.pop_back();
  return *family;
}

}  // namespace pincheck
