// The properties that the two engines must have, and the boards that they must get right.
#include <gtest/gtest-spi.h>

#include "board/text/case_reader.hpp"
#include "properties/agreement.hpp"
#include "properties/faults/catalogue.hpp"
#include "properties/laws.hpp"
#include "properties/round_trip.hpp"
#include "properties/sweep.hpp"
#include "properties/testing.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

void expect_answers(const fs::path& input_file, const fs::path& answer_file) {
  const Input cases = read_cases(read_file(input_file));
  for (const Subject& engine : {table_engine(), reference_engine()}) {
    const std::unique_ptr<Session> session = engine.open();
    std::string answers;
    long long number = 0;
    for (const Board& board : cases)
      answers += answer_line(++number, session->answer(board, View::maximum_only).best.score);
    EXPECT_EQ(trimmed(answers), trimmed(replaced(read_file(answer_file), "\r", "")))
        << engine.name << " on " << input_file;
  }
  EXPECT_FALSE(Agreement(table_engine(), View::every_start, effort::complete).run(cases))
      << input_file;
}

TEST(Engines, AgreeOnEveryStartOfSmallBoards) {
  Agreement check(table_engine());
  expect_property(check, {.sizes = {1, 12}, .beyond_judge = true}, 300);
}

TEST(Engines, AgreeOnJudgeLegalBoards) {
  Agreement check(table_engine(), View::every_start, effort::quick);
  expect_property(check, {}, 100);
}

TEST(Engines, AgreeOnLargeBoards) {
  Agreement check(table_engine(), View::every_start, effort::quick);
  expect_property(check, {.sizes = {60, 70}, .beyond_judge = true}, 6);
  expect_property(check, {.sizes = {124, 134}, .beyond_judge = true}, 2);
  expect_property(check, {.sizes = {1000, 1000}}, 1, 3);
}

TEST(Engines, AgreeOnEveryFiveByFiveBoardWithUpToThreePieces) {
  const SearchResult result = sweep(5, 3, {.jobs = core_count()});
  EXPECT_FALSE(result.finding) << to_text(result.finding->input);
  EXPECT_EQ(result.tally.boards, 716'251);
}

TEST(Engines, KeepEveryGameWithinTheStepBound) {
  BoardStream stream({{1, 20}, &family_named("serpentine")},
                     Random(TestSettings::from_environment().seed));
  const std::unique_ptr<Session> session = table_engine().open();
  double nearest = 0;
  for (const Board& board : stream.take(200)) {
    const Outcomes& outcomes = *session->answer(board, View::every_start).outcomes;
    for (const Start start : reference::all_starts(board)) {
      ASSERT_GT(outcomes[start].steps, 0);
      nearest = std::max(nearest, 1.0 * outcomes[start].steps / step_bound(board.size()));
    }
  }
  EXPECT_LE(nearest, 1.0);
  EXPECT_GT(nearest, 0.7) << "no game came near the bound, so this shows little";
}

TEST(Engines, AnswerTheRegressionBoards) {
  int files = 0;
  for (const fs::path& file : entries_of(PINCHECK_SOURCE_DIR "/corpus/regressions")) {
    if (file.extension() != ".txt") continue;
    expect_answers(file, fs::path(file).replace_extension(".expected"));
    ++files;
  }
  EXPECT_GE(files, 7);
}

TEST(Engines, AnswerTheSuite) {
  expect_answers(PINCHECK_SOURCE_DIR "/corpus/suite/input.txt",
                 PINCHECK_SOURCE_DIR "/corpus/suite/expected.txt");
}

TEST(Engines, AnswerTheOfficialSample) {
  const char* folder = std::getenv("PINCHECK_OFFICIAL_SAMPLE");
  if (folder == nullptr)
    GTEST_SKIP() << "PINCHECK_OFFICIAL_SAMPLE does not name the sample's folder";
  expect_answers(fs::path(folder) / "sample_input.txt", fs::path(folder) / "sample_output.txt");
}

TEST(Text, ReadsBackWhatWasWritten) {
  RoundTrip check;
  expect_property(check, {.sizes = {1, 100}, .beyond_judge = true}, 40);
}

TEST(Property, PrintsTheMinimizedBoardAndItsReplay) {
  Agreement check(subject_named("wormhole-10-ignored"), View::maximum_only);
  EXPECT_NONFATAL_FAILURE(expect_property(check, {{5, 10}}, 100), "on\n1\n5\n");
  EXPECT_NONFATAL_FAILURE(expect_property(check, {{5, 10}}, 100), "--gtest_filter=Property.Prints");
}

class Laws : public testing::TestWithParam<std::size_t> {
 protected:
  std::span<const Law> law() const { return all_laws().subspan(GetParam(), 1); }
};

TEST_P(Laws, HoldForTheTableEngine) {
  Lawfulness check(table_engine(), law());
  expect_property(check, {.sizes = {1, 16}, .beyond_judge = true}, 40);
}

TEST_P(Laws, HoldForTheReference) {
  Lawfulness check(reference_engine(), law());
  expect_property(check, {.sizes = {1, 10}, .beyond_judge = true}, 20);
}

TEST_P(Laws, AreBrokenByAFault) {
  const std::map<std::string_view, std::string_view> breaker{
      {"rotation", "loses-ball-at-far-walls"},
      {"mirroring", "skips-last-column"},
      {"renumbering", "wormhole-10-ignored"},
      {"framing", "wall-scores-nothing"},
      {"stretching", "start-packed-in-decimal"},
      {"retracing", "shortcut-scores-2k"},
      {"reversal", "skips-a-heading"}};
  Lawfulness check(subject_named(breaker.at(law()[0].name)), law());
  const std::optional<Finding> finding = falsify(check, {{{5, 12}}, 1, 40}, std::nullopt);
  ASSERT_TRUE(finding);
  EXPECT_EQ(finding->failure.site, law()[0].name);
}

INSTANTIATE_TEST_SUITE_P(Each, Laws, testing::Range<std::size_t>(0, all_laws().size()),
                         [](const auto& law) { return std::string(all_laws()[law.param].name); });

}  // namespace
}  // namespace pincheck
