// A GoogleTest program of properties: our own, and the one that pincheck_add_engine() makes.
#pragma once

#include "harness/search/finding.hpp"

namespace pincheck {

// Runs the properties that are linked in, on that subject. Each gets `tests` tests times
// PINCHECK_EFFORT, from the seed PINCHECK_SEED; RC_PARAMS overrides either. A failure is
// investigated and saved under findings/. Gives the exit code.
int run_test_program(int count, char** words, Subject& subject, const Replay& replay, int tests);

// For a property that tells pincheck what it saw, so that a flaky failure is not lost. Fails the
// test if there is no verdict.
bool is_right_on(const Input& cases);

}  // namespace pincheck
