#pragma once

#include "harness/subjects/line_coverage.hpp"
#include "solutions/solution.hpp"

namespace pincheck {

// Runs the boards, smallest first, on a build of the source that notes its lines, until all lines
// have run or the time is over. Throws if that build cannot be made.
LineCoverage lines_run_by(const Solution& solution, Input boards, Seconds time);

}  // namespace pincheck
