#pragma once

#include "harness/subjects/process/crash_report.hpp"

namespace pincheck {

// A crash report of native code, or an exception of Java or Python.
std::optional<Failure> read_stack_trace(std::string_view errors, const OwnFiles& own = {});

}  // namespace pincheck
