#include "harness/subjects/batching.hpp"
#include "harness/search/fake_subject.hpp"

namespace pincheck {
namespace {

Batching in_files(Subject& subject, std::size_t length) {
  return {subject, length, [](const Board& board, const Answer& answer) {
            return answer.score == fast_answer(board).score;
          }};
}

TEST(Batching, PutsManyFilesIntoOneRun) {
  FakeSubject subject = FakeSubject::doing(Act::right, is_seven);
  Batching batching = in_files(subject, 50);
  EXPECT_EQ(check(batching, cases_with_seven_at(1000, {})).tally.boards, 1000);
  EXPECT_EQ(subject.runs, std::vector<std::size_t>{1000});
}

TEST(Batching, KeepsARunWithinAFewStartUps) {
  FakeSubject subject = FakeSubject::doing(Act::right, is_seven);
  subject.time_per_cell = Seconds{4e-5};
  Batching batching = in_files(subject, 50);
  EXPECT_EQ(check(batching, cases_with_seven_at(1000, {})).tally.boards, 1000);
  EXPECT_NEAR(subject.runs.front(), 150, 1);
}

TEST(Batching, EndsWithAFileThatFailsAloneWhereverItIs) {
  for (const Act act : {Act::wrong, Act::crash, Act::hang}) {
    for (const std::size_t length : {1, 50}) {
      for (const std::size_t place : {0, 49, 50, 777, 999}) {
        FakeSubject subject = FakeSubject::doing(act, is_seven);
        subject.buffers_its_output = place % 2 == 1;
        Batching batching = in_files(subject, length);
        const Input cases = cases_with_seven_at(1000, {place});
        ASSERT_FALSE(is_pass(check(batching, cases).verdict));
        EXPECT_LE(batching.last_file().size(), length);
        EXPECT_TRUE(std::ranges::any_of(batching.last_file(), is_seven));
        EXPECT_LT(subject.runs.size(), 30);
      }
    }
  }
}

TEST(Batching, KeepsTheCaseThatLedUpToAFailure) {
  FakeSubject subject([](std::span<const Board> cases, std::size_t index) {
    return index > 0 && is_seven(cases[index - 1]) ? Act::wrong : Act::right;
  });
  Batching batching = in_files(subject, 50);
  const Input cases = cases_with_seven_at(1000, {499});
  EXPECT_EQ(std::get<Failure>(check(batching, cases).verdict).case_index, 500);
  EXPECT_EQ(batching.last_file().data(), &cases[451]);
}

TEST(Batching, GivesUpLongRunsForASubjectWithRoomForFiftyCases) {
  for (const Act act : {Act::wrong, Act::crash}) {
    FakeSubject subject(
        [act](std::span<const Board>, std::size_t index) { return index < 50 ? Act::right : act; });
    Batching batching = in_files(subject, 50);
    const Checked checked = check(batching, cases_with_seven_at(1000, {}));
    EXPECT_TRUE(is_pass(checked.verdict));
    EXPECT_EQ(checked.tally.boards, 1000);
    subject.runs.clear();
    check(batching, cases_with_seven_at(200, {}));
    EXPECT_EQ(subject.runs, std::vector<std::size_t>(4, 50));
  }
}

TEST(Batching, KeepsAFailureThatDoesNotRecur) {
  for (const Act act : {Act::wrong, Act::crash}) {
    int answered = 0;
    FakeSubject subject(
        [&](std::span<const Board>, std::size_t) { return answered++ == 700 ? act : Act::right; });
    Batching batching = in_files(subject, 50);
    const Input cases = cases_with_seven_at(1000, {});
    EXPECT_EQ(std::get<Failure>(check(batching, cases).verdict).kind,
              act == Act::wrong ? FailureKind::wrong_answer : FailureKind::crash);
    EXPECT_EQ(&batching.last_file().back(), &cases[700]);
  }
}

TEST(Batching, BlamesNobodyForALongRunThatThereIsNoTimeToRepeat) {
  FakeSubject subject([&](std::span<const Board>, std::size_t index) {
    if (subject.runs.size() == 2) subject.now = Seconds{100};
    return index < 50 ? Act::right : Act::wrong;
  });
  Batching batching = in_files(subject, 50);
  const Limits limits{subject.budget().deadline.within(Seconds{10})};
  const Verdict verdict =
      check(batching, cases_with_seven_at(1000, {}), {.limits = limits}).verdict;
  EXPECT_FALSE(std::get<Inconclusive>(verdict).is_too_slow);
}

TEST(Batching, KeepsAWrongAnswerWhenItsSecondTryStalls) {
  int answered = 0;
  FakeSubject subject([&](std::span<const Board>, std::size_t) {
    return ++answered == 701 ? Act::wrong : answered == 1001 ? Act::hang : Act::right;
  });
  Batching batching = in_files(subject, 50);
  EXPECT_EQ(std::get<Failure>(check(batching, cases_with_seven_at(1000, {})).verdict).case_index,
            700);
}

}  // namespace
}  // namespace pincheck
