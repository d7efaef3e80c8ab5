#include "reference/reference.hpp"

#include <gtest/gtest.h>

#include "reference/geometry.hpp"

namespace pincheck::reference {
namespace {

using enum Heading;

TEST(Reference, MakesAllTwentyTurns) {
  const Heading leaves[5][4] = {{down, right, up, left},
                                {right, up, down, left},
                                {left, up, right, down},
                                {down, left, right, up},
                                {down, up, right, left}};
  for (int block = 1; block <= 5; ++block) {
    for (const Heading heading : all_headings) {
      EXPECT_EQ(bounce(tile_numbered(block), heading), leaves[block - 1][index_of(heading)])
          << "block " << block << ", heading " << name_of(heading);
    }
  }
}

TEST(Reference, BouncesOffEachWall) {
  for (const Heading heading : all_headings) {
    EXPECT_EQ(play(Board(Grid(1)), {{0, 0}, heading}), (Outcome{1, 2, Ending::at_start}));
  }
}

TEST(Reference, EdgeCellActsAgainAfterTheWall) {
  const Trace steps = trace(Board::from_rows({{5, 5}, {0, 3}}), {{1, 0}, right});
  ASSERT_EQ(steps.size(), 4);
  EXPECT_EQ(steps[0].event, Event::hit_slope);
  EXPECT_EQ(steps[1].event, Event::hit_wall);
  EXPECT_EQ(steps[1].entered, (Position{2, 1}));
  EXPECT_EQ(steps[2].arrival, up);
  EXPECT_EQ(steps[2].after, (Ball{{1, 1}, left, 3}));
  EXPECT_EQ(steps[3].event, Event::came_home);
}

TEST(Reference, TellsAFlatFaceFromASlope) {
  EXPECT_EQ(trace(Board::from_rows({{0, 1}, {0, 0}}), {{0, 0}, right})[0].event,
            Event::hit_flat_face);
}

TEST(Reference, WormholeKeepsTheHeadingAndScoresNothing) {
  const Board board = Board::from_rows({{0, 10, 0}, {0, 0, 0}, {10, 0, -1}});
  EXPECT_EQ(trace(board, {{0, 0}, right})[0].after, (Ball{{2, 0}, right, 0}));
  EXPECT_EQ(play(board, {{0, 0}, right}), (Outcome{0, 3, Ending::in_black_hole}));
}

TEST(Reference, BlackHoleKeepsTheScore) {
  EXPECT_EQ(play(Board::from_rows({{0, 3}, {0, -1}}), {{0, 0}, right}),
            (Outcome{1, 2, Ending::in_black_hole}));
}

TEST(Reference, EndsWhereItCrossesItsStart) {
  EXPECT_EQ(play(Board::from_rows({{0, 3}, {1, 4}}), {{0, 0}, right}),
            (Outcome{3, 4, Ending::at_start}));
}

TEST(Reference, EnforcesItsStepBudget) {
  EXPECT_EQ(play(Board(Grid(3)), {{0, 0}, right}, 6).steps, 6);
  EXPECT_THROW(play(Board(Grid(3)), {{0, 0}, right}, 5), StepBudgetExceeded);
}

TEST(Reference, RefusesAStartThatIsNotEmpty) {
  EXPECT_THROW(play(Board(Grid(2, Tile::square)), {{0, 0}, up}), std::invalid_argument);
}

TEST(Reference, BestIsTheFirstStartWithTheHighestScore) {
  const Best found = best(Board::from_rows({{5, 5}, {0, 3}}));
  EXPECT_EQ(found.score, 3);
  EXPECT_EQ(found.start, (Start{{1, 0}, right}));
  EXPECT_EQ(best(Board(Grid(2))).start, (Start{{0, 0}, up}));
  EXPECT_EQ(best(Board(Grid(2, Tile::square))).score, 0);
  EXPECT_EQ(best(Board(Grid(2, Tile::square))).start, std::nullopt);
}

}  // namespace
}  // namespace pincheck::reference
