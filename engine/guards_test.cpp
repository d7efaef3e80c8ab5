#include "engine/guards.hpp"

#include <gtest/gtest.h>

#include "engine/motion.hpp"
#include "engine/scratch.hpp"

namespace pincheck::engine {
namespace {

TEST(EngineGuards, AnIndexMustBeBelowItsCount) {
  EXPECT_EQ(checked(0, 3), 0);
  EXPECT_EQ(checked(2, 3), 2);
  EXPECT_THROW(checked(3, 3), OutOfBounds);
  EXPECT_THROW(checked(-1, 3), OutOfBounds);
  EXPECT_THROW(checked(0, 0), OutOfBounds);
}

// Beside the board, row × N + column can still be the index of a cell.
TEST(EngineGuards, ABallMayLeaveTheWallOnlyForTheBoard) {
  using enum Heading;
  const Board board(Grid(5));
  const Wormholes none;
  for (const State state : {State{{-1, 2}, down}, {{5, 2}, up}, {{2, -1}, right}, {{2, 5}, left}}) {
    EXPECT_EQ(Ball(board, none, state).roll().steps, 6);
  }
  for (const State state : {State{{2, 5}, right}, {{2, -1}, left}, {{2, 5}, up}, {{2, 6}, left}}) {
    EXPECT_THROW(Ball(board, none, state).roll(), OutOfBounds);
  }
}

TEST(EngineGuards, AWormholeMustLeadToTheBoard) {
  const Board board = Board::from_rows({{0, 6}, {0, 6}});
  const Wormholes unpaired;
  EXPECT_THROW(Ball(board, unpaired, {{0, 0}, Heading::right}).roll(), OutOfBounds);
}

TEST(EngineGuards, ABudgetAllowsExactlyItsSteps) {
  StepBudget budget(3);
  budget.spend();
  budget.spend(2);
  EXPECT_THROW(budget.spend(), StepBudgetExceeded);
}

// A sanitizer would let this index pass, since it is inside the allocation.
TEST(EngineGuards, ScratchIsCheckedAgainstItsSizeAndNotItsCapacity) {
  Scratch<int> scratch;
  scratch.resize(100);
  scratch.resize(10);
  EXPECT_NO_THROW(scratch[9] = 1);
  EXPECT_THROW(scratch[10] = 1, OutOfBounds);
}

}  // namespace
}  // namespace pincheck::engine
