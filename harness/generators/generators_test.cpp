#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "engine/solver.hpp"
#include "harness/generators/enumeration.hpp"
#include "harness/generators/families.hpp"
#include "harness/minimize/order.hpp"
#include "harness/search/oracle.hpp"
#include "reference/reference.hpp"
#include "support/errors.hpp"

namespace pincheck {
namespace {

// Built with clang and with g++, this is what keeps `gen` the same everywhere.
TEST(Generators, GiveTheSameBoardsForASeedOnEveryPlatform) {
  EXPECT_EQ(fingerprint(BoardStream({}, Random(1)).take(2000)), 1468349200450259104U);
}

TEST(Generators, ReachTheLowestAndTheHighestScores) {
  engine::Solver solver;
  std::set<int> scores;
  for (const Board& board : BoardStream({}, Random(1)).take(500))
    scores.insert(solver.best(board).score);
  EXPECT_TRUE(scores.contains(0) && scores.contains(1));
  EXPECT_GT(*scores.rbegin(), 19'700);
}

TEST(Generators, LetManyStartsShareTheAnswerZero) {
  std::set<int> empty_cells;
  for (const Board& board :
       BoardStream({{5, 12}, &family_named("scoreless")}, Random(1)).take(500)) {
    ASSERT_EQ(reference::best(board).score, 0);
    empty_cells.insert(board.count(Tile::empty));
  }
  for (int count = 1; count <= 15; ++count) EXPECT_TRUE(empty_cells.contains(count)) << count;
}

TEST(Generators, MeetEveryLegalSizeSoon) {
  std::set<int> sizes;
  for (const Board& board : BoardStream({}, Random(1)).take(2000)) sizes.insert(board.size());
  EXPECT_EQ(sizes.size(), 96);
}

TEST(Generators, ComeNearTheStepBound) {
  double nearest = 0;
  for (const Board& board :
       BoardStream({{1, 20}, &family_named("serpentine")}, Random(1)).take(200)) {
    for (const PlayedGame& game : reference_games(board, effort::complete).games) {
      nearest = std::max(nearest, 1.0 * game.outcome.steps / step_bound(board.size()));
    }
  }
  EXPECT_LE(nearest, 1.0);
  EXPECT_GT(nearest, 0.7);
}

TEST(Enumeration, CountsAsItShould) {
  EXPECT_EQ(count_boards_up_to(5, 2), 12'451);
  EXPECT_EQ(count_boards_up_to(5, 3), 716'251);
  EXPECT_EQ(count_boards_up_to(5, 4), 31'531'651);
  EXPECT_EQ(count_boards_up_to(2, 99), 7 * 7 * 7 * 7 + 6 * 5 * 7 * 7 + 3 * 5 * 4);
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
    EXPECT_EQ(count, count_boards_up_to(size, pieces));
  }
}

}  // namespace
}  // namespace pincheck
