// The GoogleTest program that pincheck_add_engine() makes. The engine is linked into it, but called
// in copies of it, so that a crash, a hang or a global gets minimized like any other failure.
#include <gtest/gtest.h>

#include "api/own_engine.hpp"
#include "fuzz/target/protocol.hpp"
#include "fuzz/target/serve.hpp"
#include "harness/program/program_check.hpp"
#include "harness/report/finding_folder.hpp"
#include "harness/solution/diagnosis.hpp"
#include "properties/property.hpp"
#include "properties/test_settings.hpp"

namespace pincheck {
namespace {

void expect_right_answers(const Recipe& recipe, int files, std::size_t cases_per_file) {
  const fs::path self = fs::read_symlink("/proc/self/exe");
  const Words words{self, std::string(fuzz::protocol::solve_flag)};
  Program program = program_from_words(words);
  program.name = self.filename();
  ProgramCheck check(program);

  const TestSettings settings = TestSettings::from_environment();
  std::optional<Finding> finding =
      falsify(check, {recipe, settings.seed, files * settings.effort, cases_per_file});
  if (!finding || !check.stands(*finding, Seconds{60})) return;

  const Report report{
      .finding = *finding,
      .subject = program.name,
      .replay = {.before = {"pincheck", "test", "--input"}, .after = {"--", words[0], words[1]}},
      .seed = settings.seed,
      .diagnosis = diagnose(*finding, check)};
  const fs::path folder = fs::absolute(save_finding(report, "findings"));
  const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
  ADD_FAILURE() << summarize(report, {}) << "Saved in " << folder.string()
                << "\nReplay:  " << settings.replay_command(test.test_suite_name(), test.name());
}

TEST(Engine, IsRightOnSmallBoards) {
  expect_right_answers({{judge_min_size, 12}}, 100, judge_case_count);
}

TEST(Engine, IsRightAfterEarlierCases) {
  expect_right_answers({{judge_min_size, 20}, &family_named("sequence")}, 20, judge_case_count);
}

TEST(Engine, IsRightAtTheLimits) { expect_right_answers({{}, &family_named("limits")}, 4, 20); }

TEST(Engine, IsRightOnLargeOpenBoards) {
  expect_right_answers({{judge_max_size, judge_max_size}, &family_named("edges")}, 2, 2);
}

TEST(Engine, IsRightOnTheLongestGames) {
  expect_right_answers({{}, &family_named("zigzag")}, 2, 4);
}

}  // namespace
}  // namespace pincheck

int main(int count, char** words) {
  if (count == 2 && words[1] == pincheck::fuzz::protocol::solve_flag)
    pincheck::fuzz::serve_as_solution(pincheck::own_engine());
  testing::InitGoogleTest(&count, words);
  return RUN_ALL_TESTS();
}
