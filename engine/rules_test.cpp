// Games small enough to follow on paper. Every value here is worked out from the rules.
#include <gtest/gtest.h>

#include <array>
#include <tuple>

#include "engine/solver.hpp"

namespace pincheck::engine {
namespace {

using enum Heading;
using enum Ending;

// Score, steps and ending, in a form that GoogleTest prints.
using Game = std::tuple<int, int, Ending>;

Game play(const Board& board, Start start) {
  Outcomes outcomes;
  Solver().play_all(board, outcomes);
  return {outcomes[start].score, outcomes[start].steps, outcomes[start].ending};
}

int best_score(const Board& board) { return Solver().best(board).score; }

// A block with four arms, in black holes. The arms differ in length, so the number of steps tells
// by which arm the ball left.
class Crossroads {
 public:
  explicit Crossroads(int block) : grid_(11, Tile::black_hole) {
    grid_[{5, 5}] = tile_numbered(block);
    for (const Heading arm : all_headings) {
      for (int distance = 1; distance <= length_of(arm); ++distance) {
        grid_[along(arm, distance)] = Tile::empty;
      }
    }
  }

  static int length_of(Heading arm) { return 1 + index_of(arm); }

  Game enter(Heading heading) const { return play(Board(grid_), {along(heading, -1), heading}); }

 private:
  static Position along(Heading arm, int distance) {
    if (arm == up) return {5 - distance, 5};
    if (arm == down) return {5 + distance, 5};
    return {5, arm == left ? 5 - distance : 5 + distance};
  }

  Grid grid_;
};

TEST(EngineRules, AllTwentyTurns) {
  constexpr std::array back{down, up, right, left};
  constexpr std::array<std::array<Heading, 4>, 5> leaves{{
      {down, right, up, left},
      {right, up, down, left},
      {left, up, right, down},
      {down, left, right, up},
      back,
  }};
  for (int block = 1; block <= 5; ++block) {
    for (const Heading heading : all_headings) {
      const Heading arm = leaves[block - 1][index_of(heading)];
      const Game expected = arm == back[index_of(heading)]
                                ? Game(1, 2, at_start)
                                : Game(1, 2 + Crossroads::length_of(arm), in_black_hole);
      EXPECT_EQ(Crossroads(block).enter(heading), expected)
          << "block " << block << ", heading " << name_of(heading);
    }
  }
}

TEST(EngineRules, TheWallScoresAndCountsAsACell) {
  const Board board = Board::from_rows({{0}});
  for (const Heading heading : all_headings) {
    EXPECT_EQ(play(board, {{0, 0}, heading}), Game(1, 2, at_start));
  }
  EXPECT_EQ(best_score(board), 1);
}

TEST(EngineRules, AnEdgeCellActsAgainAfterTheWall) {
  const Board board = Board::from_rows({{0, 4}, {5, 5}});
  EXPECT_EQ(play(board, {{0, 0}, right}), Game(3, 4, at_start));
  EXPECT_EQ(best_score(board), 3);
}

TEST(EngineRules, ABlackHoleEndsTheGameAndKeepsTheScore) {
  const Board board = Board::from_rows({{0, 3}, {-1, 4}});
  EXPECT_EQ(play(board, {{0, 0}, right}), Game(2, 3, in_black_hole));
  EXPECT_EQ(play(board, {{0, 0}, down}), Game(0, 1, in_black_hole));
  EXPECT_EQ(best_score(board), 2);
}

TEST(EngineRules, AWormholeKeepsTheHeadingAndTakesOneStep) {
  const Board board = Board::from_rows({{0, 10, 5}, {5, 5, 5}, {5, 10, -1}});
  EXPECT_EQ(play(board, {{0, 0}, right}), Game(0, 2, in_black_hole));
}

TEST(EngineRules, AWormholeAtTheWallSendsTheBallBack) {
  const Board board = Board::from_rows({{0, 6}, {5, 6}});
  EXPECT_EQ(play(board, {{0, 0}, right}), Game(1, 4, at_start));
}

TEST(EngineRules, TwinsInOneRowMakeALoopWithNoScore) {
  const Board board = Board::from_rows({{5, -1, 5}, {7, 0, 7}, {5, -1, 5}});
  EXPECT_EQ(play(board, {{1, 1}, right}), Game(0, 2, at_start));
  EXPECT_EQ(best_score(board), 0);
}

TEST(EngineRules, TheOnlyHitMayLieBeyondAWormhole) {
  const Board board = Board::from_rows({{5, -1, 6}, {-1, 0, 6}, {5, -1, 5}});
  const Best best = Solver().best(board);
  EXPECT_EQ(best.score, 1);
  EXPECT_EQ(best.start, (Start{{1, 1}, right}));
}

TEST(EngineRules, ALoopScoresEachTriangleOnce) {
  const Board board = Board::from_rows({{2, 0, 3}, {0, 5, 0}, {1, 0, 4}});
  EXPECT_EQ(play(board, {{0, 1}, right}), Game(4, 8, at_start));
  EXPECT_EQ(play(board, {{0, 1}, left}), Game(4, 8, at_start));
  EXPECT_EQ(best_score(board), 4);
}

TEST(EngineRules, AGameEndsWhereItCrossesItsStart) {
  const Board board = Board::from_rows({{5, 2, 3}, {5, 0, 4}, {5, 5, 5}});
  EXPECT_EQ(play(board, {{1, 1}, right}), Game(3, 4, at_start));
  EXPECT_EQ(best_score(board), 3);
}

TEST(EngineRules, AGameMayCrossItselfElsewhere) {
  const Board board = Board::from_rows({{5, 2, 3}, {0, 0, 4}, {5, 5, 5}});
  EXPECT_EQ(play(board, {{1, 0}, right}), Game(7, 12, at_start));
  EXPECT_EQ(best_score(board), 7);
}

TEST(EngineRules, AFigureOfEightIsCutInHalfAtItsCrossing) {
  const Board board = Board::from_rows({{5, 2, 3}, {2, 0, 4}, {1, 4, 5}});
  for (const Heading heading : all_headings) {
    EXPECT_EQ(play(board, {{1, 1}, heading}), Game(3, 4, at_start));
  }
  EXPECT_EQ(best_score(board), 3);
}

TEST(EngineRules, AFullBoardHasNoStart) {
  const Best best = Solver().best(Board::from_rows({{2, 3}, {1, 4}}));
  EXPECT_EQ(best.score, 0);
  EXPECT_FALSE(best.start.has_value());
}

}  // namespace
}  // namespace pincheck::engine
