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
// Note each input in this file before running it. journal.hpp has the form.
inline constexpr std::string_view journal_flag = "--journal=";
// Note each input that fails in this file, in the same form.
inline constexpr std::string_view hits_flag = "--hits=";

// Lines on standard error. The first is libFuzzer's own, which a target prints early and often.
inline constexpr std::string_view executions_line = "stat::number_of_executed_units:";
// Followed by a count since the last such line, a FailureKind's number and the ingredients.
inline constexpr std::string_view hits_line = "pincheck::hits:";

// Followed by the CPU time so far, and the Extent.
inline constexpr std::string_view progress_line = "pincheck::progress:";

// The last line of a process that ends of its own accord.
inline constexpr std::string_view farewell_line = "pincheck::done";

// The ending of a failing input that the target saved itself, in the judge's format.
inline constexpr std::string_view saved_failure_ending = ".txt";

}  // namespace pincheck::fuzz::protocol
