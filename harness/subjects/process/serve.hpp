#pragma once

#include "harness/subjects/in_process.hpp"

namespace pincheck {

// The flag that makes a fuzz target, or a user's test program, call serve_as_solution().
inline constexpr std::string_view solve_flag = "--pincheck-solve";

// Answers the cases on standard input, then ends the process. This is how code that is linked into
// another program becomes a Program.
[[noreturn]] void serve_as_solution(const InProcess& code);

}  // namespace pincheck
