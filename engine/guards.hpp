// The checks that stay on in every build. A correct engine never trips them, so they are kept
// apart: every other line and branch of the engine can be reached by some board.
#pragma once

#include <cstddef>

#include "board/game.hpp"
#include "board/grid.hpp"

namespace pincheck::engine {

[[noreturn, gnu::cold, gnu::noinline]] inline void throw_out_of_bounds() {
  throw OutOfBounds("the table engine left its board or one of its tables");
}

[[noreturn, gnu::cold, gnu::noinline]] inline void throw_step_budget_exceeded() {
  throw StepBudgetExceeded("the table engine took more steps than the board has states");
}

// Returns the index if 0 ≤ index < count, and throws OutOfBounds otherwise.
template <typename Index>
Index checked(Index index, std::size_t count) {
  if (static_cast<std::size_t>(index) >= count) throw_out_of_bounds();
  return index;
}

// Turns a walk that would never end into StepBudgetExceeded.
class StepBudget {
 public:
  explicit StepBudget(int steps) : steps_left_(steps) {}

  void spend(int steps = 1) {
    steps_left_ -= steps;
    if (steps_left_ < 0) throw_step_budget_exceeded();
  }

 private:
  int steps_left_;
};

}  // namespace pincheck::engine
