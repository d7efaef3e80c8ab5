#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "board/text/writer.hpp"
#include "engine/solver.hpp"
#include "harness/generators/games/explorer.hpp"
#include "harness/generators/games/game_edits.hpp"
#include "harness/generators/games/isolation.hpp"
#include "harness/generators/games/order.hpp"
#include "harness/generators/games/reach.hpp"
#include "harness/generators/games/tour.hpp"
#include "harness/generators/shapes.hpp"
#include "harness/minimize/order.hpp"
#include "reference/reference.hpp"

namespace pincheck {
namespace {

using enum Measure;

Best best_of(const Board& board) { return engine::Solver().best(board); }
Measures measured(const Game& game) { return measures_of(game, walk_of(game)); }
std::string shown(const Game& game) {
  return in_words(game.start).english() + '\n' + to_text(Input{game.board});
}

std::vector<Game> games_from_anywhere(int count) {
  std::vector<Game> games;
  Random random(1);
  for (const Board& board : BoardStream({{5, 12}}, random).take(count))
    games.push_back({board, random.pick(reference::all_starts(board))});
  return games;
}

void expect_to_decide(const Game& game, const Game& original) {
  const Outcome outcome = reference::play(game.board, game.start);
  ASSERT_EQ(outcome.score, reference::play(original.board, original.start).score)
      << shown(original);
  ASSERT_EQ(walk_of(game).finish, walk_of(original).finish) << shown(original);
  ASSERT_TRUE(is_judge_legal(game.board)) << shown(original);
  if (outcome.score < 2) return;
  ASSERT_EQ(best_of(game.board).score, outcome.score) << shown(original);
}

TEST(Measures, AgreeWithTheReferencesTrace) {
  for (const Game& game : games_from_anywhere(5000)) {
    const reference::Trace trace = reference::trace(game.board, game.start);
    const Measures measures = measured(game);
    ASSERT_EQ(measures[steps], trace.size());
    ASSERT_EQ(measures[score], trace.back().after.score);
    ASSERT_EQ(measures[wormhole_passes],
              std::ranges::count(trace, reference::Event::teleported, &reference::Step::event));
    ASSERT_EQ(measures[hits_on_block_3], std::ranges::count_if(trace, [&](const auto& step) {
                return step.event == reference::Event::hit_slope &&
                       game.board[step.entered] == Tile::upper_right;
              }));
  }
}

TEST(Measures, OfAGameWorkedOutByHand) {
  const Measures measures = measured(
      {Board::from_rows(
           {{0, 0, 0, 6, 5}, {5, 5, 5, 2, 3}, {5, 6, 0, 0, 4}, {5, 5, 5, -1, 5}, {5, 5, 5, 5, 5}}),
       {{0, 0}, Heading::right}});
  for (const auto& [measure, value] : {std::pair{steps, 10},
                                       {score, 3},
                                       {revisits, 1},
                                       {longest_run, 2},
                                       {longest_jump, 2},
                                       {hits_in_a_row, 3},
                                       {turns_the_same_way, 3},
                                       {turns_before_a_wormhole, 0},
                                       {start_edges, 2},
                                       {finish, static_cast<int>(Finish::black_hole)}})
    EXPECT_EQ(measures[measure], value) << static_cast<int>(measure);
}

TEST(Isolation, MakesAnyGameDecideTheAnswer) {
  std::set<Finish> finishes;
  for (const Game& game : games_from_anywhere(20'000)) {
    ASSERT_NO_FATAL_FAILURE(expect_to_decide(isolated(game), game));
    finishes.insert(walk_of(game).finish);
  }
  EXPECT_EQ(finishes.size(), all_finishes.size());
}

TEST(Isolation, PlacesAGameOnAnySizeThatHoldsIt) {
  Random random(2);
  for (const Game& game : games_from_anywhere(3000)) {
    const int tightest = std::max(judge_min_size, tightest_size(isolated(game)));
    const int wanted = random.percent(50) ? tightest : random.between(tightest, 40);
    const Spacing spacing = random.pick({Spacing::kept, Spacing::spread, Spacing::squeezed});
    const std::optional<Game> there = placed(game, wanted, spacing, random);
    ASSERT_TRUE(there) << shown(game);
    ASSERT_EQ(there->board.size(), wanted);
    ASSERT_NO_FATAL_FAILURE(expect_to_decide(*there, game));
  }
}

TEST(Orders, AreMetExactly) {
  Random random(3);
  int met = 0;
  constexpr int orders = 1500;
  for (int count = 0; count < orders; ++count) {
    const int wanted = random.between(2, random.pick({20, 300, 9000}));
    const Order order = order_for(wanted, random.between(5, 100), 100, random);
    const std::optional<Game> game = built_to(order, random);
    if (!game) continue;
    ++met;
    ASSERT_EQ(game->board.size(), order.size);
    ASSERT_TRUE(is_judge_legal(game->board));
    ASSERT_EQ(best_of(game->board).score, wanted) << shown(*game);
    ASSERT_EQ(walk_of(*game).finish, order.finish);
    ASSERT_EQ(measured(*game)[pairs_used], order.wormhole_pairs);
  }
  EXPECT_GT(met, 0.9 * orders);
}

TEST(Orders, ReachNearlyTheHighestScoreWithAnyFinishAndFivePairs) {
  Random random(4);
  for (const Finish wanted : all_finishes) {
    const int high = turns_back(wanted) ? 19'501 : wanted == Finish::crossing ? 9401 : 9500;
    EXPECT_TRUE(built_to({100, high, wanted, 5}, random)) << static_cast<int>(wanted);
  }
}

TEST(SizeTour, LetsEachWallAndCornerDecideAtEverySize) {
  Random random(1);
  Reach reach;
  for (int size = judge_min_size; size <= judge_max_size; ++size) {
    const Input boards = with_each_wall_and_corner(random, size);
    for (const Board& board : boards) reach.add(board, *best_of(board).start);
    ASSERT_TRUE(is_judge_legal(boards));
  }
  EXPECT_EQ(reach.sizes_with_every_wall_and_corner(), 96);
}

TEST(Reach, SaysWhatWasNeverReached) {
  Reach reach;
  for (const int met : {5, 6, 8}) reach.add(Board(Grid(met)), {{0, 0}, Heading::up});
  EXPECT_EQ(reach.sizes(), (std::vector{5, 6, 8}));
  const std::vector<std::string> never = in_english(reach.never_reached());
  EXPECT_EQ(never.at(0), "a board of N = 7, 9 to 100");
  EXPECT_EQ(never.at(1), "some wall or corner at N = 5 to 6, 8");
  EXPECT_EQ(never.at(2), "a game of more than 2 steps");
  EXPECT_EQ(never.at(3), "a game of more than 1 point");
  EXPECT_EQ(never.at(4), "a game of 1,000 points that turns back at the wall");
  EXPECT_EQ(never.at(5), "a game that turns back at a square");

  std::stringstream stored;
  Reach read;
  stored << reach;
  stored >> read;
  EXPECT_EQ(in_english(read.never_reached()), never);
  EXPECT_TRUE(stored.str().starts_with("2 1 0 0 1 0 0 0 0 0 0 0 0 0 0 35 35 0 35 "))
      << stored.str();
}

TEST(Explorer, ClimbsToTheExtremesAndCombinesThem) {
  Explorer explorer({}, Random(1));
  Reach reach;
  for (int count = 0; count < 8000; ++count) {
    const Game game = explorer.next_new();
    ASSERT_TRUE(is_judge_legal(game.board));
    reach.add(game.board, *best_of(game.board).start);
  }
  EXPECT_EQ(reach.sizes().size(), 96);
  EXPECT_EQ(reach.most(wormhole_passes), 40);
  EXPECT_GT(reach.most(score), 19'000);
  EXPECT_GT(reach.most(steps), 25'000);
  // The longest games of all come from a family, and the search tries both.
  Random random(1);
  const Board longest = shapes::longest_serpentine(random, judge_max_size);
  reach.add(longest, *best_of(longest).start);
  for (const std::string& never : in_english(reach.never_reached()))
    EXPECT_TRUE(never.starts_with("some wall")) << never;
}

TEST(Explorer, ReachesGivenValuesOnPurpose) {
  Explorer explorer({}, Random(1));
  std::set<std::pair<Measure, int>> seen;
  bool has_both = false;
  for (int count = 0; count < 3000; ++count) {
    const Board board = explorer.next_with_one_of(std::array{77, 1234});
    const Measures measures = measured({board, *best_of(board).start});
    for (const Measure measure : {size, score, steps, hits_on_block_2})
      seen.emplace(measure, measures[measure]);
    has_both |= count < 20 && measures[size] == 77 && measures[score] == 1234;
  }
  EXPECT_TRUE(has_both);
  EXPECT_TRUE(seen.contains({steps, 1234}));
  EXPECT_TRUE(seen.contains({hits_on_block_2, 77}));
}

TEST(Explorer, GoesBeyondAGivenScoreAndThenFinishesRightAfterAWormhole) {
  Explorer explorer({}, Random(1));
  int beyond = 0;
  int after_a_wormhole = 0;
  for (int count = 0; count < 2000; ++count) {
    const Board board = explorer.next_with_one_of(std::array{1000});
    const Walk walk = walk_of({board, *best_of(board).start});
    if (walk.score() <= 1002 || walk.score() > 1150) continue;
    ++beyond;
    after_a_wormhole += walk.visits.end()[-2].is_exit ? 1 : 0;
  }
  EXPECT_GT(beyond, 100);
  EXPECT_GT(after_a_wormhole, 10);
}

TEST(Explorer, TakesTheLengthOfAVectorInBytesForASize) {
  EXPECT_EQ(meanings_of(77 * 24), (std::array{77 * 24, 0, 77}));
  EXPECT_EQ(meanings_of(77 * 4), (std::array{77 * 4, 77, 0}));
  EXPECT_EQ(meanings_of(101 * 24), (std::array{101 * 24, 0, 0}));
}

TEST(Explorer, KeepsToItsSizes) {
  Explorer explorer({7, 9}, Random(1));
  for (int count = 0; count < 200; ++count) {
    for (const Board& board : {explorer.next_new().board, explorer.next_variation(),
                               explorer.next_with_one_of(std::array{12, 50, 5000})})
      ASSERT_TRUE(7 <= board.size() && board.size() <= 9 && is_judge_legal(board));
  }
}

}  // namespace
}  // namespace pincheck
