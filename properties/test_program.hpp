// A GoogleTest program of properties: our own, and the one that pincheck_add_engine() makes.
#pragma once

#include "harness/search/finding.hpp"

namespace pincheck {

struct TestProgram {
  std::shared_ptr<Subject> subject;
  OriginOf origin;
  // For each property, times PINCHECK_EFFORT.
  int tests = 0;
  // The VARIABLE=VALUE that chose the subject, if one did.
  std::string setting;
};

// Runs the properties that are linked in, from the seed PINCHECK_SEED; RC_PARAMS overrides the seed
// and the count. A failure is investigated and saved under findings/. Gives the exit code, which is
// 2 if `prepare` throws a UsageError.
int run_test_program(int count, char** words, const std::function<TestProgram()>& prepare);

// These are for a test that tells pincheck what it saw, so that a flaky failure is not lost. When
// it ends, it fails with the finding, or with the lack of a verdict, at the place of the test.
bool is_right_on(const Input& cases);
void expect_right_in_every_build(const Input& cases);
void expect_earlier_findings_fixed();

}  // namespace pincheck
