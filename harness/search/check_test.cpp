#include "harness/search/check.hpp"
#include "harness/findings/cause.hpp"
#include "harness/generators/shapes.hpp"
#include "harness/search/fake_subject.hpp"
#include "harness/subjects/in_process.hpp"

namespace pincheck {
namespace {

// The table engine, with something done to each answer.
InProcess spoiled_table_engine(View view, const std::function<void(Answer&)>& spoil) {
  const InProcess table = table_engine(view);
  return {table.traits(), view, [=](const Deadline&) {
            return [spoil, session = table.open()](const Board& board) {
              Answer answer = session(board);
              spoil(answer);
              return answer;
            };
          }};
}

TEST(Check, ABareAnswerAboveASamplesBestIsNoFailure) {
  InProcess bare =
      spoiled_table_engine(View::maximum_only, [](Answer& answer) { answer.start.reset(); });
  Random random(1);
  const Input cases{shapes::uniform(random, judge_max_size)};
  ASSERT_LT(reference_games(cases[0], effort::quick).best.score, fast_answer(cases[0]).score);
  EXPECT_TRUE(is_pass(check(bare, cases, {effort::quick}).verdict));
}

TEST(Check, AWrongAnswerComesBeforeALaterCrash) {
  FakeSubject subject([](std::span<const Board>, std::size_t index) {
    return index == 0 ? Act::wrong : Act::crash;
  });
  const Failure failure = std::get<Failure>(check(subject, cases_with_seven_at(2, {})).verdict);
  EXPECT_EQ(failure.kind, FailureKind::wrong_answer);
  EXPECT_EQ(failure.case_index, 0);
}

TEST(Check, CountsOnlyAnswersThatWereCompared) {
  FakeSubject subject = FakeSubject::doing(Act::crash, is_seven);
  EXPECT_EQ(check(subject, cases_with_seven_at(9, {4})).tally.boards, 4);
}

TEST(Check, HoldsTheTableEnginesMaximumAgainstTheReference) {
  InProcess table = table_engine(View::maximum_only);
  EXPECT_EQ(check(table, Input{Board(Grid(5))}).tally.games, 100);
}

TEST(Check, NeedsOnlyASampleOfStartsToRefuteAnAnswerThatIsTooHigh) {
  Random random(1);
  InProcess table =
      spoiled_table_engine(View::maximum_only, [](Answer& answer) { ++answer.score; });
  const Checked checked =
      check(table, Input{shapes::uniform(random, 200)}, {.effort = effort::quick});
  EXPECT_EQ(checked.tally.sampled_boards, 1);
  EXPECT_FALSE(is_pass(checked.verdict));
}

TEST(Check, ComparesEndingsStepsAndTheBestStart) {
  const Start corner{{0, 0}, Heading::up};
  const Input cases{Board::from_rows({{0, 0}, {0, 4}})};
  const std::vector<std::function<void(Answer&)>> spoilers{
      [&](Answer& answer) { (*answer.outcomes)[corner].ending = Ending::in_black_hole; },
      [&](Answer& answer) { ++(*answer.outcomes)[corner].steps; },
      [&](Answer& answer) { answer.start = corner; },
      [](Answer& answer) { answer.start->position.row = 9; }};
  for (const auto& spoil : spoilers) {
    InProcess table = spoiled_table_engine(View::every_start, spoil);
    EXPECT_FALSE(is_pass(check(table, cases).verdict));
  }
}

TEST(KnownFault, ExplainsOnlyFailuresThatHaveAllItsIngredients) {
  const KnownFault wormholes{"", {FailureKind::wrong_answer, "", ingredient::wormholes}};
  EXPECT_TRUE(wormholes.explains(
      {"", {FailureKind::wrong_answer, "", ingredient::wormholes | ingredient::blocks}}));
  EXPECT_FALSE(wormholes.explains({"", {FailureKind::wrong_answer, "", ingredient::blocks}}));
  EXPECT_FALSE(wormholes.explains({"", {FailureKind::endless_loop, "", ingredient::wormholes}}));
}

TEST(KnownFault, GoesByItsLineUnlessThatIsOnlyWhereItSpins) {
  const Trigger wide{.met = 3, .needed = 1};
  const Trigger other{.met = 4, .needed = 4};
  const auto at = [](FailureKind kind, const char* site, const Trigger& trigger) {
    return KnownFault{"", {kind, site}, trigger};
  };
  EXPECT_TRUE(
      are_one_fault(at(FailureKind::crash, "a.c:1", wide), at(FailureKind::crash, "a.c:1", other)));
  EXPECT_FALSE(
      are_one_fault(at(FailureKind::crash, "a.c:1", wide), at(FailureKind::crash, "a.c:2", wide)));
  EXPECT_FALSE(are_one_fault(at(FailureKind::endless_loop, "a.c:1", wide),
                             at(FailureKind::endless_loop, "a.c:1", other)));
  EXPECT_TRUE(are_one_fault(at(FailureKind::endless_loop, "a.c:1", wide),
                            at(FailureKind::endless_loop, "a.c:2", wide)));
}

}  // namespace
}  // namespace pincheck
