#pragma once

#include "harness/findings/experiments.hpp"

namespace pincheck {

// Whether the best game can stand alone, the input be turned and moved, its blocks replaced and its
// wormholes renumbered. Where one variation was unknown, nothing is said of its kind.
Sentences freedoms_of(Experiments& experiments, const FailingInput& failing);

}  // namespace pincheck
