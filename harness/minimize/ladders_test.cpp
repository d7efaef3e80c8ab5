#include "harness/minimize/ladders.hpp"

#include <gtest/gtest.h>

#include "board/legality.hpp"
#include "harness/generators/families.hpp"
#include "harness/generators/games/tracks.hpp"
#include "harness/generators/shapes.hpp"
#include "reference/reference.hpp"

namespace pincheck {
namespace {

TEST(Tracks, AreCountedOnceEachAndMeasuredWithTheWayBack) {
  const Tracks empty = tracks_of(Board(Grid(7)));
  EXPECT_EQ(empty.count, 14);
  EXPECT_EQ(empty.most_steps, 16);
  EXPECT_EQ(empty.most_hits, 2);
  // From one black hole through the wormholes and over the slope into the other.
  const Tracks open = tracks_of(Board::from_rows(
      {{-1, 0, 6, 5, 5}, {5, 5, 5, 5, 5}, {5, 6, 0, 3, 5}, {5, 5, 5, -1, 5}, {5, 5, 5, 5, 5}}));
  EXPECT_EQ(open.count, 3);
  EXPECT_EQ(open.most_steps, 5);
}

TEST(Tracks, AreAtLeastAsLongAsAnyGame) {
  for (const Board& board : BoardStream({{5, 14}}, Random(1)).take(200)) {
    const Tracks tracks = tracks_of(board);
    for (const Start start : reference::all_starts(board)) {
      const Outcome game = reference::play(board, start);
      ASSERT_LE(game.steps, tracks.most_steps * (game.ending == Ending::at_start ? 1 : 2));
      ASSERT_LE(game.score, tracks.most_hits);
    }
  }
}

TEST(Ladders, EndInTheirBoardAndHaveLessOfItBelow) {
  for (const Board& board : BoardStream({{6, 14}}, Random(2)).take(100)) {
    const Start game = reference::best(board).start.value();
    const std::vector<std::pair<Ladder, std::function<int(const Board&)>>> ladders{
        {of_sizes(board, judge_min_size), &Board::size},
        {of_pieces(board), &Board::piece_count},
        {of_empty_cells(board), [](const Board& each) { return each.count(Tile::empty); }},
        {of_lengths(board, game),
         [&](const Board& each) { return reference::play(each, game).steps; }}};
    for (const auto& [ladder, amount] : ladders) {
      ASSERT_EQ(ladder.at(ladder.top), Input{board});
      if (ladder.top > 1) ASSERT_LT(amount(ladder.at(0)[0]), amount(board));
    }
  }
}

TEST(Ladders, LeadToTheLeastBoardOfAShapeInFewRuns) {
  int runs = 0;
  int least = INT32_MAX;
  const Probe probe = [&](const Input& input) {
    ++runs;
    const int hits = tracks_of(input[0]).most_hits;
    if (hits >= 4096) least = std::min(least, hits);
    return hits >= 4096 ? Tried::fails : Tried::passes;
  };
  find_least_board({shapes::most_points, true}, std::span(all_symmetries).first(1), judge_min_size,
                   judge_max_size, probe);
  EXPECT_EQ(least, 4096);
  EXPECT_LT(runs, 25);
}

}  // namespace
}  // namespace pincheck
