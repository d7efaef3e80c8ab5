#pragma once

#include "harness/findings/experiments.hpp"

namespace pincheck {

// Whether the failing input can be turned and moved, its blocks replaced and its wormholes
// renumbered. Where one variation was unknown, nothing is said of its kind.
Sentences freedoms_of(Experiments& experiments, const Input& input);

}  // namespace pincheck
