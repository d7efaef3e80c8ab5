#include "harness/generators/shapes.hpp"
#include "harness/search/fake_subject.hpp"

namespace pincheck {
namespace {

bool has_a_square(const Board& board) { return board.count(Tile::square) > 0; }

Input one_dense_board(int size) {
  Random random(1);
  return {shapes::dense(random, size)};
}

TEST(Confirm, AHangIsWaitedForOnlyOnceItIsSmall) {
  FakeSubject subject = FakeSubject::doing(Act::hang, has_a_square);
  subject.time_per_cell = Seconds{1e-5};
  const SearchResult result = search_once(subject, one_dense_board(100), subject.budget());
  ASSERT_EQ(result.findings.size(), 1);
  EXPECT_EQ(result.findings[0].failure.kind, FailureKind::endless_loop);
  EXPECT_FALSE(result.findings[0].failure.is_suspicion);
  EXPECT_EQ(result.findings[0].input[0].piece_count(), 1);
  EXPECT_EQ(result.findings[0].original, one_dense_board(100));
}

TEST(Confirm, OneStallIsNoFindingAndItsCasesAreRunAgain) {
  int answered = 0;
  FakeSubject subject([&](std::span<const Board>, std::size_t) {
    return answered++ == 3 ? Act::hang : Act::right;
  });
  const SearchResult result = search_once(subject, cases_with_seven_at(20, {}), subject.budget());
  EXPECT_TRUE(result.has_passed());
  EXPECT_EQ(result.tally.boards, 20);
}

TEST(Confirm, AStallDoesNotCutAnEnginesHistoryInTwo) {
  int answered = 0;
  FakeSubject subject(
      [&](std::span<const Board>, std::size_t index) {
        return answered++ == 100 ? Act::hang : index == 256 ? Act::wrong : Act::right;
      },
      FakeSubject::engine);
  const SearchResult result = search_once(subject, cases_with_seven_at(300, {}), subject.budget());
  ASSERT_EQ(result.findings.size(), 1);
  EXPECT_EQ(result.findings[0].input.size(), 257);
}

TEST(Confirm, ASuspectedHangThatTheDeadlineLeavesUntriedIsNoPass) {
  FakeSubject subject = FakeSubject::doing(Act::hang, is_seven);
  Budget budget = subject.budget();
  budget.deadline = budget.deadline.within(Seconds{0.08});
  std::vector sources{just("passing", cases_with_seven_at(3, {})),
                      just("hanging", cases_with_seven_at(3, {1}))};
  sources[1].may_skip = true;
  const SearchResult result = search(sources, subject, budget);
  EXPECT_GT(result.tally.boards, 0);
  EXPECT_FALSE(result.has_passed());
}

TEST(Confirm, ASlowSubjectIsJudgedByItsAnswers) {
  FakeSubject subject = FakeSubject::doing(Act::dawdle, is_seven);
  const SearchResult result =
      search_once(subject, cases_with_seven_at(120, {7, 90}), subject.budget());
  EXPECT_TRUE(result.has_passed());
  EXPECT_EQ(result.tally.boards, 120);
}

TEST(Confirm, AHangThatWouldTakeTooLongToProveGivesNoVerdict) {
  FakeSubject subject =
      FakeSubject::doing(Act::hang, [](const Board& board) { return board.size() == 100; });
  subject.time_per_cell = Seconds{1e-3};
  for (const bool may_skip : {false, true}) {
    const SearchResult result =
        search_once(subject, {Board(Grid(5)), Board(Grid(100))}, subject.budget(), may_skip);
    EXPECT_TRUE(result.findings.empty());
    EXPECT_EQ(result.no_verdict.value().id(), "undecided.slow");
  }
}

TEST(Confirm, AFailureThatNeverRecursIsAFlakyFinding) {
  for (const Act act : {Act::wrong, Act::crash}) {
    int answered = 0;
    FakeSubject subject(
        [&](std::span<const Board>, std::size_t) { return answered++ == 3 ? act : Act::right; });
    const SearchResult result = search_once(subject, cases_with_seven_at(20, {}), subject.budget());
    ASSERT_EQ(result.findings.size(), 1);
    EXPECT_EQ(result.findings[0].repeats.failures, 1);
    EXPECT_TRUE(result.findings[0].repeats.is_flaky());
    EXPECT_EQ(result.findings[0].input.size(), 20);
  }
}

TEST(Investigate, KeepsTheFindingWhenTheMachineFailsHalfWay) {
  FakeSubject subject([&](std::span<const Board>, std::size_t) {
    return subject.runs.size() < 3 ? Act::wrong
                                   : throw std::runtime_error("No space left on device");
  });
  const SearchResult result = search_once(subject, one_dense_board(9), subject.budget());
  ASSERT_EQ(result.findings.size(), 1);
  EXPECT_EQ(result.findings[0].input, one_dense_board(9));
  EXPECT_EQ(result.findings[0].answers.size(), 1);
  EXPECT_NE(result.findings[0].remarks.at(0).english().find("No space left"), std::string::npos);
}

}  // namespace
}  // namespace pincheck
