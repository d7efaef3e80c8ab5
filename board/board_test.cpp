#include "board/board.hpp"

#include <gtest/gtest.h>

#include "board/legality.hpp"

namespace pincheck {
namespace {

TEST(Board, IsValidByConstruction) {
  EXPECT_THROW(Board(Grid(0)), InvalidBoard);
  EXPECT_THROW(Board(Grid(2001)), InvalidBoard);
  EXPECT_THROW(Board::from_rows({{0, 11}, {0, 0}}), InvalidBoard);
  EXPECT_THROW(Board::from_rows({{0, -2}, {0, 0}}), InvalidBoard);
  EXPECT_THROW(Board::from_rows({{0, 0}, {0}}), InvalidBoard);
  EXPECT_THROW(Board::from_rows({{7, 7}, {7, 7}}), InvalidBoard);
  EXPECT_EQ(Board::from_rows({{7, -1}, {0, 7}}).piece_count(), 3);
}

TEST(Board, FindsALoneWormholeInEveryCell) {
  for (int cell = 0; cell < 12 * 12; ++cell) {
    Grid grid(12, Tile::square);
    grid.tiles()[cell] = Tile::first_wormhole;
    EXPECT_THROW(Board{grid}, InvalidBoard) << cell;
  }
}

TEST(Board, ChecksPositions) {
  const Board board(Grid(3));
  for (const Position outside :
       {Position{-1, 1}, Position{1, -1}, Position{3, 0}, Position{0, 3}}) {
    EXPECT_THROW(board[outside], OutOfBounds);
  }
}

TEST(Legality, FollowsTheJudgesLimits) {
  EXPECT_TRUE(is_judge_legal(Board(Grid(5))));
  EXPECT_TRUE(is_judge_legal(Board(Grid(100))));
  EXPECT_FALSE(is_judge_legal(Board(Grid(4))));
  EXPECT_FALSE(is_judge_legal(Board(Grid(101))));
  EXPECT_EQ(why_not_judge_legal(Board(Grid(5, Tile::square))), say("illegal.full"));

  Grid grid(5);
  std::ranges::fill(grid.tiles().first(5), Tile::black_hole);
  EXPECT_TRUE(is_judge_legal(Board(grid)));
  grid.tiles()[5] = Tile::black_hole;
  EXPECT_FALSE(is_judge_legal(Board(grid)));
}

}  // namespace
}  // namespace pincheck
