#include "board/legality.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/games/game_edits.hpp"
#include "harness/generators/shapes.hpp"

namespace pincheck {
namespace {

// With the black holes that close its track.
Canvas canvas_around(const Game& game, const Walk& walk, Random& random) {
  Canvas canvas = canvas_with(game, walk, walk.visits.size(), random);
  for (const Position hole : positions_of(game.board.grid(), Tile::black_hole))
    canvas.put(hole, Tile::black_hole);
  return canvas;
}

Board among_other_pieces(const Game& game, const Walk& walk, Random& random) {
  Canvas canvas = canvas_around(game, walk, random);
  canvas.scatter(Tile::black_hole, random.pick({0, 1, judge_max_black_holes}));
  canvas.scatter_wormholes(random.pick({0, 1, wormhole_numbers}));
  const std::array one_kind{random.pick(all_blocks)};
  // Open cells on a large board are many starts to play.
  const int per_mille =
      game.board.size() <= 24 ? random.pick({1000, 1000, 800, 300, 0}) : random.pick({1000, 980});
  return random.percent(70) ? canvas.finish(all_blocks, per_mille)
                            : canvas.finish(one_kind, per_mille);
}

// It starts across the first one's path, or anywhere.
Board with_a_second_game(const Game& game, const Walk& walk, Random& random) {
  Canvas canvas = canvas_around(game, walk, random);
  const Visit shared = random.pick(std::span(walk.visits));
  Start start{shared.cell, random.pick(all_headings)};
  if (shared.tile != Tile::empty) {
    start.position = canvas.any_open().value_or(game.start.position);
    canvas.put(start.position, Tile::empty);
  }
  return shapes::path_continued(canvas, start, random);
}

// Two rivals, often of nearly the same score.
Board cut_in_two(const Game& game, const Walk& walk, Random& random) {
  const std::size_t visits = walk.visits.size();
  const std::size_t cut = random.percent(50) ? visits / 2 + random.below(3) : random.below(visits);
  if (cut + 2 >= visits) return game.board;
  Grid grid = game.board.grid();
  grid[walk.visits[cut].cell] = Tile::square;
  grid[walk.visits[cut + 1].cell] = Tile::empty;
  return without_lone_wormholes(std::move(grid));
}

}  // namespace

Board with_company(const Game& game, Random& random) {
  const auto company = random.pick({among_other_pieces, among_other_pieces, among_other_pieces,
                                    with_a_second_game, with_a_second_game, cut_in_two});
  return company(game, walk_of(game), random);
}

}  // namespace pincheck
