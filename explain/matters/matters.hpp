// Experiments with a minimized input: what can be changed in it, and what makes it pass. Nothing is
// said that was not tried.
#pragma once

#include "harness/findings/finding.hpp"

namespace pincheck {

// Nothing for a failure that does not show every time, or whose input has cases to spare.
WhatMatters what_matters(Subject& builds, const Finding& finding, const Deadline& deadline);

}  // namespace pincheck
