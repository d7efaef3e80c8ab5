#pragma once

#include "harness/search/search.hpp"

namespace pincheck {

struct TestCase {
  enum class Outcome { passed, failure, error, skipped };

  std::string name;
  Outcome outcome = Outcome::passed;
  std::string message;
  // Of a failure.
  std::optional<Cause> cause;
  std::string details;
};

// One test suite, named after the command.
std::string to_junit(const std::string& command, std::span<const TestCase> tests, Seconds time);

TestCase failing_test(std::string name, const Finding& finding);

// A failing one for each finding. Without any there is a single one: a pass, an error if there is
// no verdict, or skipped after an interrupt.
std::vector<TestCase> tests_of(const std::string& subject, const SearchResult& result);

}  // namespace pincheck
