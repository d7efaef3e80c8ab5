#pragma once

#include "harness/findings/experiments.hpp"

namespace pincheck {

// Of those that were tried before, and of small changes to the finding's input. Empty if none
// passes.
Input nearest_passing(Experiments& experiments, const Finding& finding);

}  // namespace pincheck
