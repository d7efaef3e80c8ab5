#include <set>

#include "properties/agreement.hpp"
#include "properties/edits.hpp"
#include "properties/faults/catalogue.hpp"
#include "properties/generators/shapes.hpp"
#include "properties/testing.hpp"

namespace pincheck {
namespace {

using Claim = Minimality::Claim;

// Fails as a test says, and may claim to be an outside program.
class FakeCheck : public Check {
 public:
  explicit FakeCheck(std::function<std::optional<FailureKind>(const Board&)> verdict,
                     bool is_repeatable = true)
      : verdict_(std::move(verdict)), is_repeatable_(is_repeatable) {}

  std::optional<Failure> run(const Input& input) override {
    saw_illegal_input |= !is_judge_legal(input);
    const std::optional<FailureKind> kind = verdict_(input.back());
    return kind ? std::optional(Failure{.kind = *kind}) : std::nullopt;
  }
  bool is_repeatable() const override { return is_repeatable_; }
  std::uint64_t affordable_boards(Seconds) const override { return 13'000; }

  bool saw_illegal_input = false;

 private:
  std::function<std::optional<FailureKind>(const Board&)> verdict_;
  bool is_repeatable_;
};

std::optional<FailureKind> crash_if(bool fails) {
  return fails ? std::optional(FailureKind::crash) : std::nullopt;
}

FailingInput large_crash() {
  Random random(1);
  return {{shapes::dense(random, 40)}, {.kind = FailureKind::crash}};
}

Finding minimize_fault(const std::string& name, std::uint64_t seed, SizeRange sizes = {20, 30}) {
  Agreement check(subject_named(name), View::maximum_only);
  return falsify(check, {{sizes}, seed, 200}).value();
}

TEST(Minimizer, ReachesOneAndTheSameMinimumFromAnyOriginal) {
  for (const auto& [fault, pieces] : std::map<std::string, int>{
           {"wormhole-same-line", 3}, {"loses-ball-at-far-walls", 1}, {"wormhole-10-ignored", 3}}) {
    std::set<std::string> results;
    for (int seed = 1; seed <= 4; ++seed) {
      const Finding finding = minimize_fault(fault, seed);
      EXPECT_EQ(finding.minimality.claim, Claim::fewest_pieces);
      EXPECT_EQ(finding.input[0].size(), 5);
      EXPECT_EQ(finding.input[0].piece_count(), pieces) << fault;
      EXPECT_EQ(finding.original.size(), judge_case_count);
      results.insert(to_text(finding.input));
    }
    EXPECT_EQ(results.size(), 1) << fault;
  }
}

TEST(Minimizer, KeepsTheEarlierCaseThatAFaultNeeds) {
  const Finding finding = minimize_fault("black-hole-from-previous-case", 1);
  ASSERT_EQ(finding.input.size(), 2);
  EXPECT_EQ(finding.input[0].size(), 6);
  EXPECT_EQ(finding.input[1].size(), 5);
  EXPECT_EQ(finding.failure.case_index, 1);
  EXPECT_EQ(finding.minimality.claim, Claim::no_single_step);
}

TEST(Minimizer, KeepsTheSizeThatAFaultNeeds) {
  EXPECT_EQ(minimize_fault("reads-past-the-array", 1, {}).input, Input{Board(Grid(100))});
}

TEST(Minimizer, PacksPiecesThatAreNeededAnywhere) {
  FakeCheck check([](const Board& board) { return crash_if(board.count(Tile::square) >= 15); });
  const Finding finding = minimize(large_crash(), check);
  EXPECT_EQ(finding.input[0].size(), 5);
  EXPECT_EQ(finding.input[0].piece_count(), 15);
}

TEST(Minimizer, StaysLegalAndKeepsTheKindOfFailure) {
  FakeCheck check([](const Board& board) {
    return board.piece_count() >= 3 ? FailureKind::crash : FailureKind::wrong_answer;
  });
  const Finding finding = minimize(large_crash(), check);
  EXPECT_EQ(finding.failure.kind, FailureKind::crash);
  EXPECT_EQ(finding.input[0].piece_count(), 3);
  EXPECT_EQ(finding.minimality.boards_tried, 12'451);
  EXPECT_FALSE(check.saw_illegal_input);
}

TEST(Minimizer, FindsASmallerBoardThatNoStepLeadsTo) {
  Grid island(5);
  island[{3, 1}] = island[{1, 4}] = wormhole(3);
  const FailingInput original = large_crash();
  FakeCheck check([&](const Board& board) {
    return crash_if(board == original.input[0] || board.grid() == island);
  });
  EXPECT_EQ(minimize(original, check).input, Input{Board(island)});
}

TEST(Minimizer, SaysWhenTheBudgetStoppedIt) {
  FakeCheck check([](const Board&) { return FailureKind::crash; });
  const Finding finding = minimize(large_crash(), check, {.budget = Seconds{0}});
  EXPECT_EQ(finding.minimality.claim, Claim::out_of_time);
  EXPECT_EQ(finding.input, finding.original);
}

TEST(Minimizer, CallsAFlakyFailureFlakyAndStillShrinksIt) {
  Random random(3);
  FakeCheck check(
      [&](const Board& board) {
        return crash_if(board.count(Tile::square) > 0 && random.percent(50));
      },
      false);
  const Finding finding = minimize(large_crash(), check);
  EXPECT_TRUE(finding.repeats.is_flaky());
  EXPECT_NEAR(1.0 * finding.repeats.failures / finding.repeats.runs, 0.5, 0.25);
  EXPECT_EQ(finding.input[0].piece_count(), 1);
  EXPECT_NE(finding.minimality.claim, Claim::fewest_pieces);
}

TEST(Minimizer, KeepsAMarginAtAThreshold) {
  Random random(3);
  FakeCheck check(
      [&](const Board& board) { return crash_if(board.size() >= 12 + random.below(3)); }, false);
  const Finding finding = minimize(large_crash(), check);
  EXPECT_EQ(finding.minimality.claim, Claim::kept_margin);
  EXPECT_FALSE(finding.repeats.is_flaky());
  EXPECT_GE(finding.input[0].size(), 14);
}

}  // namespace
}  // namespace pincheck
