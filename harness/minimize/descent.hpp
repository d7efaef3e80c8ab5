// Shrinks an input without leaving its fault. A subject may have several, and a careless step
// trades one for another: a cropped board plays other games, which the other fault may spoil.
#pragma once

#include "harness/minimize/shrinker.hpp"

namespace pincheck {

// It only takes things away: first those that leave the wrong score as it is, and then any whose
// loss brings nothing new about. `work` is the whole budget.
void descend(Shrinker& shrinker, Seconds work);

}  // namespace pincheck
