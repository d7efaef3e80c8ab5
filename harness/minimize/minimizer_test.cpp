#include <set>

#include "board/text/case_reader.hpp"
#include "board/text/writer.hpp"
#include "harness/findings/investigate.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/families.hpp"
#include "harness/generators/games/tracks.hpp"
#include "harness/generators/shapes.hpp"
#include "harness/search/fake_subject.hpp"
#include "harness/subjects/faults/catalogue.hpp"

namespace pincheck {
namespace {

using Claim = Minimality::Claim;

FailingInput large_crash() {
  Random random(1);
  return {{shapes::dense(random, 40)}, {.kind = FailureKind::crash}};
}

Finding minimize_crash(FakeSubject& subject) {
  return investigate(subject, large_crash(), subject.budget());
}

Finding minimize_crash(std::function<bool(const Board&)> crashes) {
  FakeSubject subject = FakeSubject::doing(Act::crash, std::move(crashes));
  return minimize_crash(subject);
}

Finding minimize_fault(const std::string& name, std::uint64_t seed, SizeRange sizes = {20, 30}) {
  InProcess subject = subject_named(name, View::maximum_only);
  Source source = each_of("files", [stream = BoardStream({sizes}, Random(seed))]() mutable {
    return stream.take(judge_case_count);
  });
  return search({&source, 1}, subject, {.boards = 10'000}).findings.at(0);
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

TEST(Minimizer, LetsARareWrongAnswerGiveWayToACommonHangOnlyIfAllowed) {
  for (const bool may_change_kind : {false, true}) {
    FakeSubject subject([](std::span<const Board> cases, std::size_t index) {
      const int pieces = cases[index].piece_count();
      return pieces > 20 ? Act::wrong : pieces > 0 ? Act::hang : Act::right;
    });
    Budget budget = subject.budget();
    budget.may_change_kind = may_change_kind;
    const Finding finding = investigate(subject, {large_crash().input, {}}, budget);
    EXPECT_EQ(finding.failure.kind,
              may_change_kind ? FailureKind::endless_loop : FailureKind::wrong_answer);
    EXPECT_EQ(finding.input[0].piece_count(), may_change_kind ? 1 : 21);
    EXPECT_FALSE(finding.failure.is_suspicion);
  }
}

TEST(Minimizer, KeepsTheEarlierCaseThatAFaultNeeds) {
  const Finding finding = minimize_fault("black-hole-from-previous-case", 1);
  ASSERT_EQ(finding.input.size(), 2);
  EXPECT_EQ(finding.input[0].size(), 6);
  EXPECT_EQ(finding.input[1].size(), 5);
  EXPECT_EQ(finding.failure.case_index, 1);
  EXPECT_EQ(finding.minimality.claim, Claim::fewest_pieces);
  EXPECT_EQ(finding.minimality.boards_tried, 1 + 6 * 36 + 6 * 25);
}

TEST(Minimizer, KeepsTheSizeThatAFaultNeeds) {
  EXPECT_EQ(minimize_fault("reads-past-the-array", 1, {}).input, Input{Board(Grid(100))});
}

// Each of the next three fails without one of the compound passes.
TEST(Minimizer, StartsAfreshWhereNoEditKeepsAGameLong) {
  EXPECT_EQ(minimize_fault("score-in-a-byte", 2, {8, 16}).input[0].size(), 12);
}

TEST(Minimizer, AdjustsOnePieceToDoWithoutAnother) {
  InProcess subject = subject_named("skips-wall-facing-starts", View::maximum_only);
  const Input input = read_cases("1 5  1 1 1 1 -1  1 1 1 -1 0  1 1 1 1 -1  1 1 1 1 -1  1 1 1 -1 0");
  EXPECT_EQ(search_once(subject, input, {}).findings.at(0).input[0].piece_count(), 22);
}

TEST(Minimizer, GetsFromFourPiecesToThreeForASubjectThatCannotAffordEveryBoard) {
  InProcess fault = subject_named("wormhole-same-line", View::maximum_only);
  FakeSubject subject = FakeSubject::doing(Act::wrong, [&](const Board& board) {
    return !is_pass(check(fault, {&board, 1}).verdict);
  });
  subject.time_per_cell = Seconds{3e-5};
  const Input four{Board::from_rows(
      {{-1, 0, 0, 0, 0}, {6, 6, 0, 0, 0}, {1, 0, 0, 0, 0}, {0, 0, 0, 0, 0}, {0, 0, 0, 0, 0}})};
  EXPECT_EQ(search_once(subject, four, subject.budget()).findings.at(0).input[0].piece_count(), 3);
}

TEST(Minimizer, BisectsTheSizeAndClearsTheRestWhereOnlyALargeBoardFails) {
  FakeSubject subject = FakeSubject::doing(Act::crash, [](const Board& board) {
    const std::vector<Position> pair = positions_of(board.grid(), wormhole(0));
    return !pair.empty() && pair[1].row - pair[0].row >= 70;
  });
  Random random(1);
  Grid grid = shapes::packed(random, 100).grid();
  grid[{10, 20}] = grid[{95, 60}] = wormhole(0);
  const Finding finding =
      investigate(subject, {{Board(grid)}, {.kind = FailureKind::crash}}, subject.budget());
  EXPECT_EQ(finding.input[0].size(), 71);
  EXPECT_EQ(finding.input[0].piece_count(), 2);
}

TEST(Minimizer, BuildsTheLeastBoardThatCrossesAThreshold) {
  FakeSubject subject = FakeSubject::doing(
      Act::wrong, [](const Board& board) { return tracks_of(board).most_steps >= 32'768; });
  const Finding finding =
      search_once(subject, {shapes::most_steps(100)}, subject.budget()).findings.at(0);
  EXPECT_EQ(finding.input[0].size(), 92);
  EXPECT_EQ(finding.minimality.claim, Claim::at_threshold);
  EXPECT_LT(tracks_of(finding.input[0]).most_steps, 32'768 + 2 * 92);
}

TEST(Minimizer, FindsTheSizeThatAHangNeedsWithoutPlayingOpenBoards) {
  FakeSubject subject =
      FakeSubject::doing(Act::hang, [](const Board& board) { return board.size() >= 91; });
  Random random(1);
  const Finding finding =
      search_once(subject, {shapes::dense(random, 100)}, subject.budget()).findings.at(0);
  EXPECT_EQ(finding.input, Input{Board(Grid(91))});
  EXPECT_LT(subject.runs.size(), 300);
}

TEST(Minimizer, GetsFromFivePiecesToThree) {
  InProcess fault = subject_named("wormhole-same-line", View::maximum_only);
  FakeSubject subject = FakeSubject::doing(Act::wrong, [&](const Board& board) {
    return !is_pass(check(fault, {&board, 1}).verdict);
  });
  subject.time_per_cell = Seconds{3e-6};
  const Input five{Board::from_rows(
      {{0, 0, 0, 6, 0}, {0, 7, 0, 0, 7}, {0, 1, 6, 0, 0}, {0, 0, 0, 0, 0}, {0, 0, 0, 0, 0}})};
  EXPECT_EQ(search_once(subject, five, subject.budget()).findings.at(0).input[0].piece_count(), 3);
}

TEST(Minimizer, ClearsWhatTwoCasesMustHaveInCommon) {
  // A cache that takes two boards for one if they differ in the first cell only.
  FakeSubject subject([](std::span<const Board> cases, std::size_t index) {
    const bool is_hit = index > 0 && cases[index].size() == 30 && cases[index - 1].size() == 30 &&
                        differences(cases[index - 1], cases[index]) == std::vector{Position{}};
    return is_hit ? Act::wrong : Act::right;
  });
  const Board walled = shapes::most_squares(30);
  const Input input{walled, Board(with_region_filled(walled.grid(), {}, 1, 1, Tile::empty))};
  const Finding finding = search_once(subject, input, subject.budget()).findings.at(0);
  EXPECT_EQ(finding.input[0].piece_count() + finding.input[1].piece_count(), 1);
}

TEST(Minimizer, PacksPiecesThatAreNeededAnywhere) {
  const Finding finding =
      minimize_crash([](const Board& board) { return board.count(Tile::square) >= 15; });
  EXPECT_EQ(finding.input[0].size(), 5);
  EXPECT_EQ(finding.input[0].piece_count(), 15);
}

TEST(Minimizer, StaysLegalAndKeepsTheKindOfFailure) {
  FakeSubject subject([](std::span<const Board> cases, std::size_t index) {
    return cases[index].piece_count() >= 3 ? Act::crash : Act::wrong;
  });
  const Finding finding = minimize_crash(subject);
  EXPECT_EQ(finding.failure.kind, FailureKind::crash);
  EXPECT_EQ(finding.input[0].piece_count(), 3);
  EXPECT_EQ(finding.minimality.boards_tried, 12'451);
  EXPECT_FALSE(subject.saw_illegal_input);
}

TEST(Minimizer, FindsASmallerBoardThatNoStepLeadsTo) {
  Grid island(5);
  island[{3, 1}] = island[{1, 4}] = wormhole(3);
  const Board original = large_crash().input[0];
  EXPECT_EQ(minimize_crash([&](const Board& board) {
              return board == original || board.grid() == island;
            }).input,
            Input{Board(island)});
}

TEST(Minimizer, DoesNotBatchAFailureThatAnEarlierCaseHides) {
  FakeSubject subject([](std::span<const Board> cases, std::size_t index) {
    return index == 0 && cases[0].count(Tile::square) > 0 ? Act::wrong : Act::right;
  });
  EXPECT_EQ(search_once(subject, large_crash().input, subject.budget())
                .findings.at(0)
                .input[0]
                .piece_count(),
            1);
}

TEST(Minimizer, SaysWhenTheBudgetStoppedIt) {
  FakeSubject subject = FakeSubject::doing(Act::crash, [](const Board&) { return true; });
  const Finding finding = investigate(subject, large_crash(), {.minimizing = Seconds{0}});
  EXPECT_EQ(finding.minimality.claim, Claim::out_of_time);
  EXPECT_EQ(finding.input, finding.original);
}

TEST(Minimizer, CallsAFlakyFailureFlakyAndStillShrinksIt) {
  Random random(3);
  const Finding finding = minimize_crash(
      [&](const Board& board) { return board.count(Tile::square) > 0 && random.percent(50); });
  EXPECT_TRUE(finding.repeats.is_flaky());
  EXPECT_NEAR(1.0 * finding.repeats.failures / finding.repeats.runs, 0.5, 0.25);
  EXPECT_EQ(finding.input[0].piece_count(), 1);
  EXPECT_NE(finding.minimality.claim, Claim::fewest_pieces);
}

TEST(Minimizer, KeepsAMarginAtAThreshold) {
  Random random(3);
  const Finding finding =
      minimize_crash([&](const Board& board) { return board.size() >= 12 + random.below(3); });
  EXPECT_EQ(finding.minimality.claim, Claim::kept_margin);
  EXPECT_FALSE(finding.repeats.is_flaky());
  EXPECT_GE(finding.input[0].size(), 14);
}

}  // namespace
}  // namespace pincheck
