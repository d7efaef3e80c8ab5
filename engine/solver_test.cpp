// The pruned search against the outcome of every start, and the promises that Solver makes.
#include "engine/solver.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <thread>
#include <vector>

#include "board/text/writer.hpp"

namespace pincheck::engine {
namespace {

using Random = std::mt19937;

int below(int limit, Random& random) { return static_cast<int>(random() % limit); }

// Random blocks make short tracks. Turning each triangle to face those before it makes long ones,
// with loops and crossings.
void align_triangles(Grid& grid) {
  std::vector<bool> is_open_above(grid.size());
  for (int row = 0; row < grid.size(); ++row) {
    bool is_open_on_left = false;
    for (int column = 0; column < grid.size(); ++column) {
      Tile& tile = grid[{row, column}];
      if (!is_block(tile)) continue;
      tile = is_open_above[column] ? (is_open_on_left ? Tile::lower_right : Tile::lower_left)
                                   : (is_open_on_left ? Tile::upper_right : Tile::upper_left);
      is_open_above[column].flip();
      is_open_on_left = !is_open_on_left;
    }
  }
}

Board random_board(int size, Random& random) {
  Grid grid(size);
  const int percent = below(101, random);
  for (Tile& tile : grid.tiles()) {
    if (below(100, random) < percent) tile = tile_numbered(1 + below(5, random));
  }
  if (below(2, random) == 0) align_triangles(grid);
  const auto any_tile = [&]() -> Tile& { return grid.tiles()[below(grid.cell_count(), random)]; };
  const int black_holes = below(below(4, random) == 0 ? 2 * grid.cell_count() : 3, random);
  for (int placed = 0; placed < black_holes; ++placed) any_tile() = Tile::black_hole;
  for (int index = below(8, random); index < wormhole_numbers; ++index) {
    Tile& one = any_tile();
    Tile& other = any_tile();
    if (&one != &other && !is_wormhole(one) && !is_wormhole(other)) one = other = wormhole(index);
  }
  return Board(std::move(grid));
}

testing::AssertionResult best_agrees_with_all(Solver& solver, const Board& board) {
  Outcomes outcomes;
  solver.play_all(board, outcomes);
  // The entries of pieces keep the score of 0 that the reset gave them.
  const int highest = std::ranges::max(outcomes.entries(), {}, &Outcome::score).score;
  const Best best = solver.best(board);
  const bool has_right_start = best.start ? board[best.start->position] == Tile::empty &&
                                                outcomes[*best.start].score == highest
                                          : board.count(Tile::empty) == 0;
  if (best.score == highest && has_right_start) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "best gives " << best.score << ", play_all " << highest
                                     << (has_right_start ? "" : ", and the start is wrong") << "\n"
                                     << to_text({&board, 1});
}

TEST(EngineSolver, BestAgreesWithAllGamesOnSmallBoards) {
  Random random;
  Solver solver;
  for (int round = 0; round < 20'000; ++round) {
    ASSERT_TRUE(best_agrees_with_all(solver, random_board(1 + below(12, random), random)));
  }
}

// Rows are scanned 8 and 64 cells at a time.
TEST(EngineSolver, BestAgreesWithAllGamesAroundWordSizes) {
  Random random;
  Solver solver;
  for (int round = 0; round < 20; ++round) {
    for (const int size : {15, 16, 17, 63, 64, 65, 100, 127, 128, 129}) {
      ASSERT_TRUE(best_agrees_with_all(solver, random_board(size, random)));
    }
  }
}

TEST(EngineSolver, NothingCarriesOverFromBoardToBoard) {
  Random random;
  Solver used;
  Outcomes reused;
  for (int round = 0; round < 500; ++round) {
    const Board board = random_board(1 + below(20, random), random);
    Outcomes fresh;
    Solver().play_all(board, fresh);
    used.play_all(board, reused);
    ASSERT_TRUE(std::ranges::equal(reused.entries(), fresh.entries())) << to_text({&board, 1});
    ASSERT_EQ(used.best(board).start, Solver().best(board).start) << to_text({&board, 1});
  }
}

TEST(EngineSolver, WorksAfterAMove) {
  Random random;
  Solver first;
  first.best(random_board(20, random));
  Solver second = std::move(first);
  EXPECT_TRUE(best_agrees_with_all(second, random_board(10, random)));
}

TEST(EngineSolver, ThreadsDoNotDisturbEachOther) {
  const auto answers = [] {
    Random random;
    Solver solver;
    Outcomes outcomes;
    std::vector<int> scores;
    for (int round = 0; round < 500; ++round) {
      const Board board = random_board(1 + below(30, random), random);
      solver.play_all(board, outcomes);
      scores.push_back(outcomes.entries().front().score);
      scores.push_back(solver.best(board).score);
    }
    return scores;
  };
  std::vector<std::vector<int>> by_thread(4);
  std::vector<std::thread> threads;
  threads.reserve(by_thread.size());
  for (std::vector<int>& scores : by_thread) threads.emplace_back([&] { scores = answers(); });
  for (std::thread& thread : threads) thread.join();
  const std::vector<int> alone = answers();
  for (const std::vector<int>& scores : by_thread) EXPECT_EQ(scores, alone);
}

// From the top left corner the ball meets two triangles between rows, then the wall, and returns.
TEST(EngineSolver, FollowsOneTrackThroughTheLargestBoard) {
  constexpr int size = max_board_size;
  Grid grid(size);
  for (int row = 0; row + 1 < size; ++row) {
    const int column = row % 2 == 0 ? size - 1 : 0;
    grid[{row, column}] = column > 0 ? Tile::upper_right : Tile::upper_left;
    grid[{row + 1, column}] = column > 0 ? Tile::lower_right : Tile::lower_left;
  }
  EXPECT_EQ(Solver().best(Board(std::move(grid))).score, 2 * 2 * (size - 1) + 1);
}

}  // namespace
}  // namespace pincheck::engine
