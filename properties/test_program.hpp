// A GoogleTest program of properties: our own, and the one that pincheck_add_engine() makes.
#pragma once

#include "harness/findings/tested_engine.hpp"
#include "harness/search/search.hpp"

namespace pincheck {

struct TestProgram {
  TestedEngine engine;
  // For each property, times PINCHECK_EFFORT.
  int tests = 0;
  // The VARIABLE=VALUE words that chose the subject or its baseline, if any did.
  std::string setting;
};

// Registers a test that prints nothing but through pincheck.
void add_test(std::string_view suite, std::string_view name, const char* file, int line,
              const std::function<void()>& body);

// Runs the tests, from the seed PINCHECK_SEED; RC_PARAMS overrides the seed and the count. A
// failure is investigated and saved under findings/. Gives the exit code, which is 2 if `prepare`
// throws a UsageError.
int run_test_program(int count, char** words, const std::function<TestProgram()>& prepare);

// The rest is for a test that is running.

const TestedEngine& engine_under_test();

// For its own search, which then minimizes no fault that another test has.
Budget budget_for_a_test();

// Before its own search. It gives a result only if the engine has failed already.
std::optional<SearchResult> prepare_for_a_hang();

// Unless the result is a pass, the test fails when it ends, with the findings or the lack of a
// verdict, and this gives false.
bool report(SearchResult result);

// The message may hold what a subject has printed, once that has been made printable.
void add_failure(const Place& place, const std::string& message);

// Prints it, and puts it into the test's JUnit.
void remark(const std::string& sentence);

void expect_earlier_findings_fixed();

}  // namespace pincheck
