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
