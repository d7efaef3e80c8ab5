// Finds the quantity of which a failure needs a certain amount.
#pragma once

#include "harness/findings/experiments.hpp"

namespace pincheck {

// Takes less and less of a failing input, and of regular boards, to see where they stop failing.
// Nothing unless one quantity tells the failures from the passes, in all the experiments so far.
std::optional<Threshold> threshold_of(Experiments& experiments, const Input& input);

// One that lies between the two, or is one of them; but only if they are so close that it is hardly
// chance. Gives its exponent.
std::optional<int> power_of_two_between(long long low, long long high);

}  // namespace pincheck
