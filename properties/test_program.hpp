// A GoogleTest program of properties: our own, and the one that pincheck_add_engine() makes.
#pragma once

#include "harness/search/finding.hpp"

namespace pincheck {

// Runs the properties that are linked in, on that subject. Each gets `tests` tests times
// PINCHECK_EFFORT, from the seed PINCHECK_SEED; RC_PARAMS overrides either. A failure is
// investigated and saved under findings/. Gives the exit code.
int run_test_program(int count, char** words, Subject& subject, const OriginOf& origin, int tests);

// These are for a test that tells pincheck what it saw, so that a flaky failure is not lost. When
// it ends, it fails with the finding, or with the lack of a verdict, at the place of the test.
bool is_right_on(const Input& cases);
void expect_right_in_every_build(const Input& cases);
void expect_earlier_findings_fixed();

}  // namespace pincheck
