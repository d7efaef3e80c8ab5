// Nearly every board runs nearly every line, so coverage alone says little. But two large boards
// that differ in one cell take the same branches and reach the same values, except at the fault.
#pragma once

#include "harness/findings/experiments.hpp"

namespace pincheck {

// Watches the subject on the failing input, which comes first, and on those of the others that are
// most like it. Adds nothing if its code cannot be watched.
void add_what_the_code_does(WhatMatters& matters, Subject& builds, const Finding& finding,
                            std::span<const Experiment> results, const Deadline& deadline);

}  // namespace pincheck
