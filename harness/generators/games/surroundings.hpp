// An isolated game is alone among squares, and some faults need it to have company: pieces that it
// never meets, or another game that leaves something behind for it.
#pragma once

#include "harness/generators/games/walk.hpp"

namespace pincheck {

// The game may no longer decide the answer.
Board with_company(const Game& game, Random& random);

}  // namespace pincheck
