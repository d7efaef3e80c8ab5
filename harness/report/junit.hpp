#pragma once

#include <span>
#include <string>

#include "harness/report/report.hpp"

namespace pincheck {

// One test suite: a passing test case if there are no reports, or else a failing one for each. An
// interrupted run without reports is skipped, not passed.
std::string to_junit(std::string_view suite, std::string_view subject,
                     std::span<const Report> reports, Seconds time, bool was_interrupted);

}  // namespace pincheck
