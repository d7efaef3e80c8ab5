// An open board of N = 100 costs a solution as much as ten thousand small ones, and one pass that
// cannot help may use up the budget. So the failure is first walled in with squares, where
// candidates are cheap, and passes take short turns.
#pragma once

#include "harness/minimize/shrinker.hpp"

namespace pincheck {

// Stops as soon as the boards are small. `work` is the whole budget for minimizing.
void shrink_a_large_board(Shrinker& shrinker, Seconds work);

}  // namespace pincheck
