// A GoogleTest program of properties: our own, and the one that pincheck_add_engine() makes.
#pragma once

#include "harness/search/search.hpp"

namespace pincheck {

struct TestProgram {
  std::shared_ptr<Subject> subject;
  Origin origin;
  // For each property, times PINCHECK_EFFORT.
  int tests = 0;
  // The VARIABLE=VALUE that chose the subject, if one did.
  std::string setting;
};

// Runs the properties that are linked in, from the seed PINCHECK_SEED; RC_PARAMS overrides the seed
// and the count. A failure is investigated and saved under findings/. Gives the exit code, which is
// 2 if `prepare` throws a UsageError.
int run_test_program(int count, char** words, const std::function<TestProgram()>& prepare);

// For a test that has searched by itself. Unless the result is a pass, the test fails when it ends,
// with the findings or the lack of a verdict, and this gives false.
bool report(SearchResult result);

// Prints it, and puts it into the running test's JUnit.
void remark(const std::string& sentence);

void expect_earlier_findings_fixed();

}  // namespace pincheck
