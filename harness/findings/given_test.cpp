#include "harness/findings/given.hpp"

#include "harness/findings/investigate.hpp"
#include "harness/generators/families.hpp"
#include "harness/generators/games/tracks.hpp"
#include "harness/generators/shapes.hpp"
#include "harness/search/fake_subject.hpp"
#include "harness/subjects/faults/catalogue.hpp"

namespace pincheck {
namespace {

bool shows(const Fault& fault, const Input& input) {
  InProcess subject = fault.subject(View::maximum_only);
  return !is_pass(check(subject, input).verdict);
}

FailingInput failing_on(Subject& subject, const Input& input) {
  return {input, std::get<Failure>(check(subject, input).verdict)};
}

TEST(GivenInput, KeepsItsFaultWhereACarelessMinimizerFindsAnother) {
  int careless_slips = 0;
  for (const auto& [first, second] : std::vector<std::pair<std::string, std::string>>{
           {"wormhole-10-ignored", "loses-ball-at-far-walls"},
           {"wormhole-scores", "prunes-visited-states"},
           {"black-hole-loses-score", "square-scores-nothing"},
           {"turn-1-right-right", "turn-5-right-up"}}) {
    const Fault& given = fault_named(first);
    const Fault both = combined(given, fault_named(second));
    InProcess subject = both.subject(View::maximum_only);
    BoardStream stream({{8, 16}}, Random(1));
    for (int inputs = 0; inputs < 4;) {
      const Input input = stream.take(1);
      if (!shows(given, input) || shows(fault_named(second), input) || !shows(both, input))
        continue;
      ++inputs;
      const std::vector<Finding> findings =
          investigate_given(subject, failing_on(subject, input), {});
      EXPECT_TRUE(shows(given, findings[0].input)) << first;
      EXPECT_EQ(findings[0].original, input);
      careless_slips +=
          shows(given, investigate(subject, failing_on(subject, input), {}).input) ? 0 : 1;
    }
  }
  EXPECT_GE(careless_slips, 6);
}

TEST(GivenInput, GivesTheOtherFaultAFindingOfItsOwn) {
  FakeSubject subject = FakeSubject::doing(Act::wrong, [](const Board& board) {
    return tracks_of(board).most_steps >= 2000 || board.count(wormhole(4)) > 0;
  });
  const std::vector<Finding> findings =
      investigate_given(subject, failing_on(subject, {shapes::most_steps(40)}), subject.budget());
  ASSERT_EQ(findings.size(), 2);
  EXPECT_EQ(findings[0].input[0].size(), 24);
  EXPECT_EQ(findings[0].minimality.claim, Minimality::Claim::kept_fault);
  EXPECT_EQ(findings[1].input[0].piece_count(), 2);
  EXPECT_TRUE(findings[1].has_turned_up);
  EXPECT_EQ(findings[1].original, findings[1].input);
}

TEST(GivenInput, IsNotShrunkASecondTimeIfItsThresholdIsThatOfTheResult) {
  FakeSubject subject = FakeSubject::doing(
      Act::wrong, [](const Board& board) { return tracks_of(board).most_steps >= 4000; });
  const FailingInput given = failing_on(subject, {shapes::most_steps(50)});
  int least_size = 50;
  Budget budget = subject.budget();
  budget.on_minimize = [&](const Input& best, std::uint64_t, std::string_view) {
    EXPECT_FALSE(best == given.input && least_size < 50);
    least_size = std::min(least_size, best[0].size());
  };
  const std::vector<Finding> findings = investigate_given(subject, given, budget);
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0].minimality.claim, Minimality::Claim::at_threshold);
}

TEST(GivenInput, IsNotTakenForAFaultWithAnotherThreshold) {
  const auto is_long = [](const Board& board) { return tracks_of(board).most_steps >= 4000; };
  FakeSubject subject = FakeSubject::doing(Act::wrong, [&](const Board& board) {
    return is_long(board) || board.count(Tile::square) >= 800;
  });
  const std::vector<Finding> findings =
      investigate_given(subject, failing_on(subject, {shapes::most_steps(50)}), subject.budget());
  ASSERT_EQ(findings.size(), 2);
  EXPECT_TRUE(is_long(findings[0].input[0]));
  EXPECT_FALSE(is_long(findings[1].input[0]));
}

TEST(GivenInput, ThatTakesLongToOverflowTheStackIsNotRunAgain) {
  int runs_of_it = 0;
  FakeSubject subject = FakeSubject::doing(Act::overflow, [&](const Board& board) {
    runs_of_it += board == shapes::most_steps(100) ? 1 : 0;
    return tracks_of(board).most_steps >= 1500;
  });
  subject.time_per_cell = Seconds{1e-4};
  const Finding finding =
      investigate(subject, failing_on(subject, {shapes::most_steps(100)}), subject.budget());
  EXPECT_LT(finding.input[0].size(), 25);
  EXPECT_EQ(runs_of_it, 1);
}

// No catalogued fault is like these.
TEST(GivenInput, OfOneFaultGetsAsSmallAsAnyAndOneFinding) {
  const std::vector<std::function<bool(const Board&)>> faults{
      [](const Board& board) { return board.count(wormhole(2)) > 0; },
      [](const Board& board) { return board.count(Tile::black_hole) >= 2; },
      [](const Board& board) { return tracks_of(board).count > 100; }};
  for (const auto& is_wrong : faults) {
    FakeSubject subject = FakeSubject::doing(Act::wrong, is_wrong);
    BoardStream stream({{30, 40}}, Random(3));
    Input input = stream.take(1);
    while (!is_wrong(input[0])) input = stream.take(1);
    const std::vector<Finding> findings =
        investigate_given(subject, failing_on(subject, input), subject.budget());
    ASSERT_EQ(findings.size(), 1);
    const Finding careless = investigate(subject, failing_on(subject, input), subject.budget());
    EXPECT_LE(findings[0].input[0].size(), careless.input[0].size());
  }
}

}  // namespace
}  // namespace pincheck
