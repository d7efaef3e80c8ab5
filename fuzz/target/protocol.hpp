// What a campaign and a target say to each other. libFuzzer ignores flags that start with "--".
#pragma once

#include <string_view>

namespace pincheck::fuzz::protocol {

inline constexpr std::string_view fault_flag = "--fault=";
// End cleanly after so many seconds. libFuzzer's own limit counts whole seconds and overshoots.
inline constexpr std::string_view seconds_flag = "--seconds=";
// Save failing inputs in this folder and go on, instead of aborting. Dying of each wrong answer
// would leave a campaign doing nothing but restart.
inline constexpr std::string_view failures_flag = "--failures=";

// Print the subject's language, compiler and flags, a line each, and end.
inline constexpr std::string_view describe_flag = "--pincheck-describe";

// Lines on standard error. The first is libFuzzer's own, which a target prints early and often.
inline constexpr std::string_view executions_line = "stat::number_of_executed_units:";
// Followed by a count since the last such line, a FailureKind's number and the ingredients.
inline constexpr std::string_view hits_line = "pincheck::hits:";

// Followed by the CPU time so far, the steps of the longest game, and a bit for each N met.
inline constexpr std::string_view progress_line = "pincheck::progress:";

// The ending of a failing input that the target saved itself, in the judge's format.
inline constexpr std::string_view saved_failure_ending = ".txt";

}  // namespace pincheck::fuzz::protocol
