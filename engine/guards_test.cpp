#include "engine/guards.hpp"

#include <gtest/gtest.h>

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

TEST(EngineGuards, ABallMayBeInTheWallButNotBeyondIt) {
  for (const Position inside : {Position{0, 0}, {-1, 2}, {5, 2}, {2, -1}, {2, 5}}) {
    EXPECT_NO_THROW(check_within_walls(inside, 5));
  }
  for (const Position beyond : {Position{-2, 2}, {6, 2}, {2, -2}, {2, 6}}) {
    EXPECT_THROW(check_within_walls(beyond, 5), OutOfBounds);
  }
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
