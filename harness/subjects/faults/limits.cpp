// Faults that show only where an array, a stack, a counter or a cap runs out.
#include <cstdint>

#include "board/legality.hpp"
#include "harness/subjects/faults/chapters.hpp"

namespace pincheck::faults {
namespace {

Planter reading_past(int (*array_size)(int board_size)) {
  return [=](Rules& rules) {
    rules.wall = [=](Game& game) {
      if (std::max(game.position.row, game.position.column) == array_size(game.grid.size()))
        game.break_down(FailureKind::out_of_bounds, say("crash.past-array"));
      hit(game, Tile::square);
    };
  };
}

Planter recursing_at_most(int frames) {
  return [=](Rules& rules) {
    rules.after_step = [=](Game& game) {
      if (game.steps >= frames)
        game.break_down(FailureKind::stack_overflow, say("crash.step-recursion"));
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
  using namespace situation;
  return {
      {"reads-past-the-edge", reading_past([](int size) { return size; })},
      {"reads-past-the-array", reading_past([](int) { return judge_max_size; })},
      {"array-one-short", wall_over_the_last_line},
      {"recursion-limit", recursing_at_most(1000)},
      {"recursion-overflows-stack", recursing_at_most(13'000)},
      {"gives-up-after-n-squared", giving_up_after([](int size) { return size * size; }), long_game,
       say("slip.cuts-off")},
      {"gives-up-after-3-n-squared", giving_up_after([](int size) { return 3 * size * size; })},
      {"gives-up-after-10000", giving_up_after([](int) { return 10'000; })},
      {"score-in-a-byte", keeping_scores_as([](int score) { return score % 256; })},
      {"score-capped-at-10000",
       keeping_scores_as([](int score) { return score > 10'000 ? 0 : score; })},
      {"start-packed-in-decimal", compare_packed_positions},
  };
}

}  // namespace pincheck::faults
