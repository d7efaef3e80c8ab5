// Solutions save time by leaving out starts that seem never to be best: those in the open, say, or
// facing a wall. That shows only on a board whose best starts are all of one such kind.
#pragma once

#include "harness/generators/random.hpp"
#include "harness/search/sources/source.hpp"

namespace pincheck {

// A few hundred small boards, picked from many more so that each kind of start has its turn.
Draw boards_with_rare_best_starts(Random random);

}  // namespace pincheck
