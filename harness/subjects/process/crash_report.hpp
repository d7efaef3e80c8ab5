#pragma once

#include <optional>
#include <string_view>

#include "harness/subjects/process/crash_site.hpp"
#include "harness/subjects/verdict.hpp"
#include "support/process.hpp"

namespace pincheck {

// Of a program that stopped there with that cause, and printed that.
Failure failure_from(FailureKind kind, const Sentence& cause, std::string site, Lines report);

// Why a program died, according to a program's error output: a report of ASan, UBSan or libFuzzer,
// a failed assertion, or an uncaught exception. Nothing if it holds none.
std::optional<Failure> read_crash_report(std::string_view errors, const OwnFiles& own = {});

// That report, or else just how the process ended.
Failure crash_of(const Exit& exit, const OwnFiles& own = {});

// The line in which the loader, a sanitizer or the JVM gives up before the program has begun, as
// they do under `ulimit -v`.
std::optional<std::string> why_it_could_not_start(const Exit& exit);

// Where addresses are randomized by 32 bits, ASan before LLVM 17 dies at random before main. That
// leaves no report, and says nothing about the program.
bool is_sanitizer_false_start(const Exit& exit);

// Starts a program with sanitizers until it has begun, or has had many chances.
Exit past_false_starts(const std::function<Exit()>& start);

}  // namespace pincheck
