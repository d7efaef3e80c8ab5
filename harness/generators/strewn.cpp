// Shapes whose pieces are placed without following a ball.
#include "board/legality.hpp"
#include "harness/generators/canvas.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/shapes.hpp"
#include "reference/geometry.hpp"

namespace pincheck::shapes {
namespace {

Canvas canvas_with_a_start(Random& random, int size) {
  Canvas canvas(random, size);
  canvas.scatter(Tile::empty, 1);
  return canvas;
}

void scatter_blocks(Canvas& canvas, Random& random, int count) {
  for (; count > 0; --count) canvas.scatter(random.pick(all_blocks), 1);
}

Position partner_of(Position position, Random& random, int size) {
  switch (random.below(5)) {
    case 0: return {position.row, random.below(size)};
    case 1: return {random.below(size), position.column};
    case 2: return reference::ahead(position, random.pick(all_headings));
    case 3: return border_position(random, size);
    default: return any_position(random, size);
  }
}

void hem_in(Canvas& canvas, Random& random, Position start) {
  canvas.put(start, Tile::empty);
  const int black_hole_chance = random.pick({0, 30, 75, 100, 100});
  for (const Heading heading : all_headings) {
    const Position neighbour = reference::ahead(start, heading);
    if (random.percent(black_hole_chance)) {
      canvas.put(neighbour, Tile::black_hole);
    } else if (random.percent(30)) {
      canvas.put_wormholes(neighbour, partner_of(start, random, canvas.size()));
    }
  }
}

}  // namespace

Board with_blocks(Random& random, int size, int per_mille) {
  Canvas canvas = canvas_with_a_start(random, size);
  canvas.scatter_wormholes(random.between(0, wormhole_numbers));
  canvas.scatter(Tile::black_hole, random.between(0, judge_max_black_holes));
  return canvas.finish(all_blocks, per_mille);
}

Board uniform(Random& random, int size) { return with_blocks(random, size, 300); }

Board sparse(Random& random, int size) {
  Canvas canvas = canvas_with_a_start(random, size);
  scatter_blocks(canvas, random, random.between(0, size));
  canvas.scatter_wormholes(random.pick({0, 0, 1, 1, 2}));
  canvas.scatter(Tile::black_hole, random.pick({0, 0, 1, 2}));
  return canvas.finish();
}

Board dense(Random& random, int size) {
  return with_blocks(random, size, random.between(300, 950));
}

Board tracks(Random& random, int size) {
  return Board(with_blocks_facing(with_blocks(random, size, random.between(50, 950)).grid()));
}

// The most tracks, and hardly a game to rule any out.
Board packed(Random& random, int size) {
  Canvas canvas(random, size);
  canvas.put({0, 0}, Tile::empty);
  canvas.put({0, 1}, Tile::square);
  canvas.put({1, 0}, Tile::square);
  return canvas.finish(std::span(all_blocks).first(4), 1000);
}

Board swarm(Random& random, int size) {
  Canvas canvas = canvas_with_a_start(random, size);
  if (random.percent(50)) canvas.scatter_wormholes(random.between(1, wormhole_numbers));
  if (random.percent(50))
    canvas.scatter(Tile::black_hole, random.between(1, judge_max_black_holes));
  std::array blocks = all_blocks;
  random.shuffle(blocks);
  const int kinds = random.between(0, 4);
  return canvas.finish(std::span(blocks).first(kinds), random.pick({30, 100, 250, 500, 900}));
}

Board edges(Random& random, int size) {
  Canvas canvas = canvas_with_a_start(random, size);
  for (int pieces = random.between(1, 2 * size); pieces > 0; --pieces) {
    const Position position = border_position(random, size);
    if (random.percent(20)) {
      canvas.put_wormholes(position, border_position(random, size));
    } else {
      canvas.put(position, random.pick(lone_pieces));
    }
  }
  return canvas.finish(all_blocks, random.pick({0, 0, 100}));
}

Board wormholes(Random& random, int size) {
  Canvas canvas = canvas_with_a_start(random, size);
  Position last = any_position(random, size);
  for (int pairs = random.between(1, wormhole_numbers); pairs > 0; --pairs) {
    const Position one = partner_of(last, random, size);
    last = partner_of(one, random, size);
    canvas.put_wormholes(one, last);
  }
  canvas.scatter(Tile::black_hole, random.pick({0, 0, 1}));
  return canvas.finish(all_blocks, random.pick({0, 80, 250, 700}));
}

Board hemmed(Random& random, int size) {
  Canvas canvas(random, size);
  for (int starts = random.pick({1, 1, 1, 1, 2, 3}); starts > 0; --starts) {
    hem_in(canvas, random,
           random.percent(55) ? border_position(random, size) : any_position(random, size));
  }
  canvas.scatter(Tile::black_hole, random.pick({0, judge_max_black_holes, judge_max_black_holes}));
  return canvas.finish(std::span(all_blocks).last(random.pick({1, 5, 5})), 1000);
}

}  // namespace pincheck::shapes
