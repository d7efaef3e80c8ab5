// The harness's power: what its generators reach, and which faults they expose.
#include <algorithm>
#include <set>

#include "board/text/case_reader.hpp"
#include "properties/cause.hpp"
#include "properties/crosscheck.hpp"
#include "properties/enumeration.hpp"
#include "properties/faults/scoring.hpp"
#include "properties/minimizer/order.hpp"
#include "properties/sweep.hpp"
#include "properties/testing.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace pincheck {
namespace {

bool exposes(const Input& input, const Fault& fault) {
  return Agreement(fault.subject(), View::maximum_only).run(input).has_value();
}

TEST(Generators, AreJudgeLegalAndKeepToTheirSizes) {
  for (const Family& family : all_families()) {
    for (const SizeRange sizes :
         {SizeRange{5, 5}, SizeRange{6, 9}, SizeRange{5, 100}, SizeRange{100, 100}}) {
      for (const Board& board :
           BoardStream({sizes, &family}, Random(1)).take(sizes.high < 10 ? 2000 : 60)) {
        ASSERT_EQ(why_not_judge_legal(board), std::nullopt) << family.name;
        ASSERT_TRUE(sizes.low <= board.size() && board.size() <= sizes.high) << family.name;
      }
    }
  }
}

// Built with clang and with g++, this is what keeps `gen` the same everywhere.
TEST(Generators, GiveTheSameBoardsForASeedOnEveryPlatform) {
  EXPECT_EQ(fingerprint(BoardStream({}, Random(1)).take(2000)), 15898779955156103329U);
}

TEST(Generators, ReachTheLowestAndTheHighestScores) {
  engine::Solver solver;
  std::set<int> scores;
  for (const Board& board : BoardStream({}, Random(1)).take(500))
    scores.insert(solver.best(board).score);
  EXPECT_TRUE(scores.contains(0) && scores.contains(1));
  EXPECT_GT(*scores.rbegin(), 19'700);
}

TEST(Generators, ExerciseEveryRuleEventAndEveryPossiblePair) {
  const SearchResult result =
      crosscheck({.seed = 1, .boards = 30'000, .sizes = SizeRange{5, 10}}, {});
  EXPECT_EQ(result.coverage.events().never_seen, std::vector<std::string>{});
  EXPECT_EQ(result.coverage.pairs().never_seen, std::vector<std::string>{});
  EXPECT_EQ(result.coverage.pairs().seen, result.coverage.pairs().possible)
      << "an impossible pair was seen";
}

TEST(Catalogue, EveryFaultIsFoundSoonAndNoCorrectVariantEver) {
  constexpr int seeds = 5;
  for (const Method& method : scoring_methods()) {
    if (method.name == "uniform") continue;
    for (const Fault& fault : fault_catalogue()) {
      const Score score = score_fault(fault, method, 1, seeds, fault.is_correct ? 100 : 1000);
      EXPECT_EQ(score.found, fault.is_correct ? 0 : seeds) << fault.name << ", " << method.name;
      EXPECT_LE(score.median_boards.value_or(0), 150) << fault.name << ", " << method.name;
    }
  }
}

TEST(Catalogue, HasSixtyWrongTurnsAndNoNameTwice) {
  std::set<std::string> names;
  for (const Fault& fault : fault_catalogue())
    EXPECT_TRUE(names.insert(fault.name).second) << fault.name;
  EXPECT_EQ(std::ranges::count_if(
                names, [](const std::string& name) { return name.starts_with("turn-"); }),
            60);
}

TEST(Catalogue, FaultsFailOnTheBoardsOfRealSolutionsThatHadThem) {
  for (const std::string name :
       {"wormhole-same-line", "loses-ball-at-far-walls", "prunes-visited-states",
        "black-hole-from-previous-case", "skips-wall-facing-starts", "triangle-against-wall",
        "circles-between-wormholes"}) {
    EXPECT_TRUE(
        exposes(read_cases(read_file(PINCHECK_SOURCE_DIR "/corpus/regressions/" + name + ".txt")),
                fault_named(name)))
        << name;
  }
}

TEST(Suite, IsLegalAndExposesEveryFault) {
  const Input suite = read_cases(read_file(PINCHECK_SOURCE_DIR "/corpus/suite/input.txt"));
  EXPECT_LE(suite.size(), judge_case_count);
  EXPECT_TRUE(is_judge_legal(suite));
  for (const Fault& fault : fault_catalogue()) {
    EXPECT_EQ(exposes(suite, fault), !fault.is_correct)
        << fault.name << "; rebuild with `pincheck suite corpus/suite`";
  }
}

TEST(Crosscheck, GivesTheSameResultForAnyNumberOfJobs) {
  const auto run = [](int jobs) {
    return crosscheck({.seed = 7,
                       .boards = 20'000,
                       .sizes = SizeRange{5, 10},
                       .family = &family_named("uniform")},
                      {.subject = subject_named("black-hole-loses-score"),
                       .view = View::maximum_only,
                       .jobs = jobs});
  };
  const SearchResult one = run(1);
  const SearchResult four = run(4);
  ASSERT_TRUE(one.finding && four.finding);
  EXPECT_EQ(one.finding->original, four.finding->original);
  EXPECT_EQ(one.finding->input, four.finding->input);
  EXPECT_EQ(one.tally.boards, four.tally.boards);
}

TEST(Crosscheck, RunsRapidCheckOnManyThreadsAtOnce) {
  const SearchResult result =
      crosscheck({.seed = 1, .boards = 200'000, .sizes = SizeRange{1, 3}}, {.jobs = 8});
  EXPECT_FALSE(result.finding);
  EXPECT_EQ(result.tally.boards, 200'000);
}

TEST(Enumeration, CountsAsItShould) {
  EXPECT_EQ(sweep_length(5, 2), 12'451);
  EXPECT_EQ(sweep_length(5, 3), 716'251);
  EXPECT_EQ(sweep_length(5, 4), 31'531'651);
  EXPECT_EQ(sweep_length(2, 99), 7 * 7 * 7 * 7 + 6 * 5 * 7 * 7 + 3 * 5 * 4);
  EXPECT_THROW(sweep_length(100, 3), UsageError);
  EXPECT_THROW(sweep_length(2000, 4'000'000), UsageError);
}

TEST(Enumeration, GivesEachBoardOnceInTheMinimizersOrder) {
  for (const auto& [size, pieces] : {std::pair{5, 2}, std::pair{2, 4}, std::pair{3, 4}}) {
    Input previous;
    std::uint64_t count = 0;
    for (Enumeration boards(size, 0, pieces); !boards.is_done(); boards.advance(), ++count) {
      Input next{boards.board()};
      ASSERT_TRUE(is_simpler(previous, next));
      previous = std::move(next);
    }
    EXPECT_EQ(count, sweep_length(size, pieces));
  }
}

TEST(Cause, ExplainsOnlyFailuresThatHaveAllItsIngredients) {
  const Cause wormholes{FailureKind::wrong_answer, "", ingredient::wormholes};
  EXPECT_TRUE(wormholes.explains(
      {FailureKind::wrong_answer, "", ingredient::wormholes | ingredient::blocks}));
  EXPECT_FALSE(wormholes.explains({FailureKind::wrong_answer, "", ingredient::blocks}));
  EXPECT_FALSE(wormholes.explains({FailureKind::endless_loop, "", ingredient::wormholes}));
}

}  // namespace
}  // namespace pincheck
