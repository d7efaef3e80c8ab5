// Whoever gives a failing input wants its fault reported, and not the subject's simplest one.
#pragma once

#include "harness/findings/finding.hpp"
#include "harness/search/budget.hpp"

namespace pincheck {

// The first finding is of the input's own fault. If a smaller input fails too, and nothing shows
// its fault to be the same, that is a second.
std::vector<Finding> investigate_given(Subject& builds, const FailingInput& failing,
                                       const Budget& budget);

}  // namespace pincheck
