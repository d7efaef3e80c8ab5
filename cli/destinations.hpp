// Where a command writes. No output replaces an input, and no older JUnit file outlives the start
// of a run.
#pragma once

#include "cli/commands.hpp"

namespace pincheck::cli {

// Runs a command, unless its --junit, --svg or --out cannot or must not be written. Whatever ends
// the run, its JUnit file is about this run. `words` is the whole command line.
ExitCode run_with_destinations(const Options& options, const Words& words,
                               const std::function<ExitCode(const Options&)>& command);

// With the warnings so far, if --junit was given.
void write_junit(const Options& options, std::span<const TestCase> tests, Seconds time,
                 const Words& remarks = {});

}  // namespace pincheck::cli
