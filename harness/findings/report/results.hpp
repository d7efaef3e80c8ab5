// What a run comes to: a list of tests. Its exit code, its JSON and its JUnit all derive from that
// list, in every command and in a user's test program.
#pragma once

#include "harness/findings/store.hpp"
#include "harness/search/search.hpp"

namespace pincheck {

enum class ExitCode {
  ok = 0,
  subject_failed = 1,
  bad_usage = 2,
  no_verdict = 3,
  interrupted = 130
};

struct TestCase {
  // By how much each weighs: the last that any test has decides the run.
  // A known one has failed, but so has its baseline.
  enum class Outcome { skipped, known, passed, undecided, failed, interrupted };

  std::string name;
  Outcome outcome = Outcome::passed;
  // For an undecided one, the cause as a sentence without its full stop.
  std::string message;
  // Of a failure.
  std::optional<Cause> cause;
  std::string details;
  Place place;
  // Of a finding: its report in Markdown, and where it is saved.
  std::string report;
  fs::path folder;
};

ExitCode exit_code_of(std::span<const TestCase> tests);

TestCase failing_test(std::string name, const Finding& finding);

// For an open finding that a baseline excuses.
TestCase known_test(const StoredFinding& finding, const Origin& origin);

// A failing one for each open finding. Without any there is a single one, which passes only if the
// search has.
std::vector<TestCase> tests_of(const std::string& subject, const SearchResult& result);

}  // namespace pincheck
