#include "harness/generators/games/tour.hpp"

#include "harness/generators/games/isolation.hpp"
#include "harness/generators/shapes.hpp"

namespace pincheck {
namespace {

// It leaves the board at the top left. No other game scores as much, not even this one backwards,
// since a black hole lies behind its start.
Game short_game_into_a_corner(Random& random) {
  while (true) {
    const Game game = some_good_game(shapes::path_to_the_wall(random, judge_min_size), random);
    const Walk walk = walk_of(game);
    const Position wall = walk.visits.back().cell;
    Game backwards = game;
    backwards.start.heading = heading_on_leaving(Tile::square, game.start.heading);
    const Walk behind = walk_of(backwards);
    if (walk.finish != Finish::wall || walk.turns == 0 || behind.finish != Finish::black_hole ||
        behind.turns > 0)
      continue;
    for (const Symmetry symmetry : all_symmetries) {
      if (symmetry(Start{wall}, judge_min_size).position == Position{-1, 0})
        return turned(game, symmetry);
    }
  }
}

}  // namespace

Input with_each_wall_and_corner(Random& random, int size) {
  const Game game = short_game_into_a_corner(random);
  const Grid grid = window(game.board.grid(), {0, 0}, size, Tile::square);
  const bool is_mirrored = random.percent(50);
  Input boards;
  for (int quarter_turns = 0; quarter_turns < 4; ++quarter_turns)
    boards.emplace_back(Symmetry{is_mirrored, quarter_turns}(grid));
  return boards;
}

}  // namespace pincheck
