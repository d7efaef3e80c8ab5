// Shared by the tests of this folder.
#pragma once

#include <gtest/gtest.h>

#include "board/text/writer.hpp"
#include "properties/property.hpp"
#include "properties/test_settings.hpp"

namespace pincheck {

// Fails the current test with the minimized board and the command that replays it.
inline void expect_property(Check& check, const Recipe& recipe, int tests,
                            std::size_t cases_per_test = judge_case_count) {
  const TestSettings settings = TestSettings::from_environment();
  const auto finding =
      falsify(check, {recipe, settings.seed, tests * settings.effort, cases_per_test});
  if (!finding) return;
  const Failure& failure = finding->failure;
  const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
  testing::Message message;
  message << name_of(failure.kind) << ' ' << failure.detail;
  if (failure.start) {
    message << " from (" << failure.start->position.row << ", " << failure.start->position.column
            << ") heading " << name_of(failure.start->heading);
  }
  if (failure.expected && failure.actual)
    message << ": " << failure.actual->score << " instead of " << failure.expected->score;
  ADD_FAILURE() << message << ", on\n"
                << to_text(finding->input)
                << "Replay: " << settings.replay_command(test.test_suite_name(), test.name());
}

}  // namespace pincheck
