// Faults that show only where an array, a stack, a counter or a cap runs out.
#include <cstdint>

#include "board/legality.hpp"
#include "harness/subjects/faults/chapters.hpp"

namespace pincheck::faults {
namespace {

Planter reading_past(int (*array_size)(int board_size)) {
  return [=](Rules& rules) {
    rules.wall = [=](Game& game) {
      if (std::max(game.position.row, game.position.column) == array_size(game.grid.size())) {
        game.break_down(FailureKind::out_of_bounds, "reads a cell past the end of its array");
      }
      hit(game, Tile::square);
    };
  };
}

Planter recursing_at_most(int frames) {
  return [=](Rules& rules) {
    rules.after_step = [=](Game& game) {
      if (game.steps < frames) return;
      game.break_down(FailureKind::stack_overflow,
                      "runs out of stack: it recurses once for each step");
    };
  };
}

Planter giving_up_after(int (*steps)(int board_size)) {
  return [=](Rules& rules) {
    rules.after_step = [=](Game& game) {
      if (game.steps >= steps(game.grid.size())) game.end();
    };
  };
}

Planter keeping_scores_as(int (*stored)(int)) {
  return [=](Rules& rules) {
    rules.after_game = [=](Game& game) { game.score = stored(game.score); };
  };
}

void wall_over_the_last_line(Rules& rules) {
  rules.load = [](Grid& grid) {
    constexpr int last = judge_max_size - 1;
    for (int along = 0; along < grid.size() && last < grid.size(); ++along) {
      grid[{last, along}] = grid[{along, last}] = Tile::square;
    }
  };
}

void compare_packed_positions(Rules& rules) {
  rules.after_step = [](Game& game) {
    const auto packed = [](Position position) { return 10 * position.row + position.column; };
    if (game.grid.contains(game.position) && packed(game.position) == packed(game.start.position))
      game.end();
  };
}

}  // namespace

std::vector<Fault> limit_faults() {
  return {
      {"reads-past-the-edge",
       "the cell is read before the bounds test, past the end of an N×N array",
       reading_past([](int size) { return size; })},
      {"reads-past-the-array",
       "the cell is read before the bounds test, past a 100×100 array when N is 100",
       reading_past([](int) { return judge_max_size; })},
      {"array-one-short",
       "the array has no room for its wall when N is 100, so the wall covers the last row and "
       "column",
       wall_over_the_last_line},
      {"recursion-limit", "one call for each step, under a limit of 1,000 calls as in Python",
       recursing_at_most(1000)},
      {"recursion-overflows-stack", "one call for each step, which fills a 1 MB stack after 13,000",
       recursing_at_most(13'000)},
      {"gives-up-after-n-squared", "a game is cut off after N² steps, but can take almost 4N²",
       giving_up_after([](int size) { return size * size; })},
      {"gives-up-after-3-n-squared", "a game is cut off after 3N² steps, but can take almost 4N²",
       giving_up_after([](int size) { return 3 * size * size; })},
      {"gives-up-after-10000", "a game is cut off after 10,000 steps, but can take almost 40,000",
       giving_up_after([](int) { return 10'000; })},
      {"score-in-a-byte", "the score is kept in 8 bits",
       keeping_scores_as([](int score) { return score % 256; })},
      {"score-capped-at-10000", "a score above 10,000 is taken for an endless game and dropped",
       keeping_scores_as([](int score) { return score > 10'000 ? 0 : score; })},
      {"start-packed-in-decimal",
       "positions are compared as 10 × row + column, which collides when N is over 10",
       compare_packed_positions},
  };
}

}  // namespace pincheck::faults
