#pragma once

#include "harness/findings/finding.hpp"

namespace pincheck {

// A GoogleTest case that fails while the fault is there, and needs nothing of pincheck's. Nothing
// for a finding that only pincheck can show: one of a law, of a property, or beside a baseline.
std::optional<std::string> regression_test_of(const Finding& finding);

}  // namespace pincheck
