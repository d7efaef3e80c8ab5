// An open board of N = 100 costs a solution as much as ten thousand small ones, and one pass that
// cannot help may use up the budget. So a regular board is built in its place if one fails too.
// Otherwise the failure is walled in with squares, where candidates are cheap, and passes take
// short turns.
#pragma once

#include "harness/minimize/shrinker.hpp"

namespace pincheck {

bool is_large(const Input& input);
// The best has so many pieces that trying to do without each would take too long.
bool is_crowded(const Shrinker& shrinker);

// Stops as soon as the boards are small. `work` is the whole budget for minimizing.
void shrink_a_large_board(Shrinker& shrinker, Seconds work);

// Only with the regular boards that are cheap to play.
void build_a_cheap_board(Shrinker& shrinker);

}  // namespace pincheck
