// What a Solver promises besides right answers.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/solver.hpp"

#include <rapidcheck/state.h>

#include <thread>

#include "engine/few_games.hpp"
#include "harness/generators/edits.hpp"
#include "properties/arbitrary.hpp"

namespace pincheck {
namespace {

using engine::Solver;

// A solver with the buffer that its caller reuses.
struct UsedSolver {
  Solver solver;
  Outcomes outcomes;
};

// The model is a fresh solver each time, so it has no state.
struct Fresh {};

struct WithABoard : rc::state::Command<Fresh, UsedSolver> {
  void show(std::ostream& out) const override { showValue(board, out); }

  const Board board = *boards({{1, 20}, nullptr, true});
};

struct FindBest : WithABoard {
  void run(const Fresh&, UsedSolver& used) const override {
    const Best best = used.solver.best(board);
    RC_ASSERT(best.score == Solver().best(board).score);
    RC_ASSERT(best.start == Solver().best(board).start);
  }
};

struct PlayAll : WithABoard {
  void run(const Fresh&, UsedSolver& used) const override {
    Outcomes fresh;
    Solver().play_all(board, fresh);
    used.solver.play_all(board, used.outcomes);
    RC_ASSERT(std::ranges::equal(used.outcomes.entries(), fresh.entries()));
  }
};

struct Move : rc::state::Command<Fresh, UsedSolver> {
  void run(const Fresh&, UsedSolver& used) const override {
    Solver other = std::move(used.solver);
    used.solver = std::move(other);
  }
};

RC_GTEST_PROP(Solver, CarriesNothingOverFromBoardToBoard, ()) {
  UsedSolver used;
  rc::state::check(Fresh{}, used, rc::state::gen::execOneOfWithArgs<FindBest, PlayAll, Move>());
}

// The pruned search against the outcome of every start, which needs no sample on a large board.
void assert_best_is_the_highest(Solver& solver, const Board& board) {
  Outcomes outcomes;
  solver.play_all(board, outcomes);
  // The entries of pieces keep the score of 0 that the reset gave them.
  const int highest = std::ranges::max(outcomes.entries(), {}, &Outcome::score).score;
  const Best best = solver.best(board);
  RC_ASSERT(best.score == highest);
  RC_ASSERT(best.start.has_value() != board.is_full());
  if (!best.start) return;
  RC_ASSERT(board[best.start->position] == Tile::empty);
  RC_ASSERT(outcomes[*best.start].score == highest);
}

RC_GTEST_PROP(Solver, FindsTheHighestOfAllGamesAmongLongTracks, ()) {
  Solver solver;
  for (const Board& board : *case_lists({{1, 12}, &family_named("tracks"), true}, 10))
    assert_best_is_the_highest(solver, board);
}

// Rows are scanned 8 and 64 cells at a time.
RC_GTEST_PROP(Solver, FindsTheHighestOfAllGamesAroundWordSizes, ()) {
  Solver solver;
  for (int turn = 0; turn < 2; ++turn) {
    const int size = *rc::gen::element(15, 16, 17, 63, 64, 65, 100, 127, 128, 129);
    RC_TAG(size);
    assert_best_is_the_highest(solver, *boards({{size, size}, nullptr, true}));
  }
}

// Such boards are not mapped. Their games are played one by one, except in corridors.
RC_GTEST_PROP(Solver, FindsTheHighestOfAllGamesInAPocketAmongSquares, ()) {
  constexpr int size = 20;
  Grid pocket = (*boards({{2, 5}, nullptr, true})).grid();
  const auto any_cell = rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, pocket.cell_count()));
  for (int count = *any_cell; count > 0; --count)
    pocket[pocket.position_of(*any_cell)] = *rc::gen::element(Tile::square, Tile::empty);
  const auto offset = rc::gen::element(0, -1, pocket.size() - size);
  const Position corner{*offset, *offset};
  Solver solver;
  assert_best_is_the_highest(solver,
                             without_lone_wormholes(window(pocket, corner, size, Tile::square)));
}

TEST(Solver, MapsNoBoardWithFewStartsAndShortGames) {
  const Board pocket(window(Grid(2), {-3, -3}, 20, Tile::square));
  EXPECT_EQ(engine::best_of_few_games(pocket).value_or(Best{}).score, 1);
  EXPECT_FALSE(engine::best_of_few_games(Board(Grid(20))));
}

RC_GTEST_PROP(Solver, IsNotDisturbedByAnotherThreadsSolver, ()) {
  const Input cases = *case_lists({{1, 30}}, 10);
  const auto answers = [&] {
    Solver solver;
    Outcomes outcomes;
    std::vector<int> scores;
    for (const Board& board : cases) {
      scores.push_back(solver.best(board).score);
      solver.play_all(board, outcomes);
      for (const Outcome& outcome : outcomes.entries()) scores.push_back(outcome.score);
    }
    return scores;
  };
  std::vector<int> other;
  std::jthread thread([&] { other = answers(); });
  const std::vector<int> own = answers();
  thread.join();
  RC_ASSERT(own == answers());
  RC_ASSERT(other == own);
}

// A comparison takes 0 for "does not count steps", so it would let that through.
RC_GTEST_PROP(Solver, CountsAtLeastOneStepForEveryGame, ()) {
  const Board board = *boards({{1, 20}, nullptr, true});
  Outcomes outcomes;
  Solver().play_all(board, outcomes);
  for (const Start start : reference::all_starts(board)) RC_ASSERT(outcomes[start].steps > 0);
}

// From the top left corner the ball meets two triangles between rows, then the wall, and returns.
TEST(Solver, FollowsOneTrackThroughTheLargestBoard) {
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
}  // namespace pincheck
