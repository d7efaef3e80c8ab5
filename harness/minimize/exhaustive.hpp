// Tries whole classes of simpler boards. That finds a smaller failure, or proves that there is
// none.
#pragma once

#include "harness/minimize/shrinker.hpp"

namespace pincheck {

// Tried early, even when they cannot complete a proof: every 5×5 board with up to two pieces.
inline constexpr long double few_boards = 13'000;

// Goes as far as that many 5×5 boards are affordable. True if one failed; otherwise `proof` says
// what has been shown.
bool search_exhaustively(Shrinker& shrinker, long double affordable, Minimality& proof);

// For a process, a few runs full of the simplest boards cost less than the many short runs that
// lead there step by step.
void try_the_simplest_boards(Shrinker& shrinker);

}  // namespace pincheck
