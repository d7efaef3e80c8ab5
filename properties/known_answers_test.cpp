// The boards that the two engines must get right.
#include <gtest/gtest.h>

#include "board/text/case_reader.hpp"
#include "board/text/writer.hpp"
#include "harness/findings/store.hpp"
#include "harness/search/search.hpp"
#include "harness/subjects/process/isolated.hpp"
#include "harness/subjects/reference_engine.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

void expect_answers(const fs::path& input_file, const fs::path& answer_file) {
  const Input cases = read_cases(read_file(input_file));
  for (InProcess engine : {table_engine(), reference_engine()}) {
    std::string answers;
    long long number = 0;
    for (const Answer& answer : engine.run(cases, {}).answers)
      answers += answer_line(++number, answer.score);
    EXPECT_EQ(trimmed(answers), trimmed(replaced(read_file(answer_file), "\r", "")))
        << engine.traits().name << " on " << input_file;
  }
  InProcess table = table_engine();
  EXPECT_TRUE(is_pass(check(table, cases, {.effort = effort::complete}).verdict)) << input_file;
}

TEST(Engines, AgreeOnEveryFiveByFiveBoardWithUpToThreePieces) {
  Source source = batches_of("all", every_board(5, 3), {.effort = INT64_MAX});
  const SearchResult result =
      search({&source, 1}, *made_safe(table_engine()), {.jobs = core_count()});
  EXPECT_TRUE(result.findings.empty()) << to_text(result.findings[0].input);
  EXPECT_EQ(result.tally.boards, 716'251);
}

TEST(Engines, AnswerTheRegressionBoards) {
  int files = 0;
  for (const fs::path& file : kept_files_in(PINCHECK_SOURCE_DIR "/corpus/regressions")) {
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

}  // namespace
}  // namespace pincheck
