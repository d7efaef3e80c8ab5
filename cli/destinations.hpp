// Where a command writes. No output replaces an input, and no older JUnit file outlives the start
// of a run.
#pragma once

#include "cli/commands.hpp"

namespace pincheck::cli {

// Refuses, before any work is done, a --junit or --svg that cannot or must not be written. `words`
// is the whole command line.
void check_destinations(const Options& options, const Words& words);

// The same for --out.
void check_findings_folder(const Options& options);

// With the warnings so far, if --junit was given.
void write_junit(const Options& options, std::span<const TestCase> tests, Seconds time,
                 const Words& remarks = {});

// For a run that has no result yet, or will have none: a file that says so.
void write_unfinished_junit(const Options& options, TestCase::Outcome outcome,
                            const std::string& cause = {});

}  // namespace pincheck::cli
