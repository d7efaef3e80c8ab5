#include "explain/matters/matters.hpp"

#include <gmock/gmock.h>

#include "harness/findings/investigate.hpp"
#include "harness/findings/threshold.hpp"
#include "harness/generators/games/tracks.hpp"
#include "harness/generators/shapes.hpp"
#include "harness/search/fake_subject.hpp"

namespace pincheck {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

WhatMatters matters_for(Subject& subject, const Input& input) {
  Finding finding{{input, std::get<Failure>(check(subject, input).verdict)}};
  finding.needs_earlier_case = input.size() > 1;
  add_answers(finding, subject.traits(), {});
  return what_matters(subject, finding, {});
}

WhatMatters matters_for(const std::function<bool(const Board&)>& is_wrong, const Board& board) {
  FakeSubject subject = FakeSubject::doing(Act::wrong, is_wrong);
  WhatMatters matters = matters_for(subject, {board});
  EXPECT_FALSE(subject.saw_illegal_input);
  EXPECT_FALSE(is_wrong(matters.passing.at(0)));
  return matters;
}

TEST(WhatMatters, NamesTheQuantityThatHasTheThreshold) {
  struct Case {
    std::string measure;
    int limit;
    std::function<int(const Board&)> amount;
    Board board;
  };
  const std::vector<Case> cases{
      {"size", 65, &Board::size, Board(Grid(65))},
      {"track-steps", 4096, [](const Board& board) { return tracks_of(board).most_steps; },
       shapes::most_steps(34)},
      {"tracks", 1025, [](const Board& board) { return tracks_of(board).count; },
       shapes::most_tracks(33)},
      {"answer", 257, [](const Board& board) { return fast_answer(board).score; },
       shapes::most_points(13)},
      {"empty-cells", 9001, [](const Board& board) { return board.count(Tile::empty); },
       Board(Grid(95))}};
  for (const Case& each : cases) {
    const auto is_wrong = [&](const Board& board) { return each.amount(board) >= each.limit; };
    const std::optional<Threshold> threshold = matters_for(is_wrong, each.board).threshold;
    ASSERT_TRUE(threshold) << each.measure;
    EXPECT_EQ(threshold->measure, each.measure);
    EXPECT_LT(threshold->passes_at, each.limit);
    EXPECT_GE(threshold->fails_at, each.limit);
    EXPECT_LE(threshold->fails_at - threshold->passes_at, 2);
    EXPECT_EQ(threshold->exponent.has_value(), each.limit != 9001) << each.measure;
  }
}

TEST(WhatMatters, CountsTheEarlierCases) {
  FakeSubject subject([](std::span<const Board>,
                         std::size_t index) { return index == 255 ? Act::wrong : Act::right; },
                      FakeSubject::engine);
  const WhatMatters matters = matters_for(subject, Input(256, Board(Grid(5))));
  ASSERT_TRUE(matters.threshold);
  EXPECT_EQ(matters.threshold->measure, "cases");
  EXPECT_EQ(matters.threshold->fails_at, 256);
  EXPECT_EQ(matters.threshold->exponent, 8);
  EXPECT_EQ(matters.passing.size(), 255);
}

TEST(WhatMatters, SeesNoThresholdInAFigureThatHappensToBeLarge) {
  Random random(1);
  const Board figure = shapes::dense(random, 20);
  EXPECT_FALSE(matters_for([&](const Board& board) { return board == figure; }, figure).threshold);
}

TEST(WhatMatters, PointsOutAPowerOfTwoOnlyBetweenCloseAmounts) {
  EXPECT_EQ(power_of_two_between(32'766, 32'768), 15);
  EXPECT_EQ(power_of_two_between(64, 65), 6);
  EXPECT_EQ(power_of_two_between(20'000, 40'000), std::nullopt);
  EXPECT_EQ(power_of_two_between(1025, 1026), std::nullopt);
  EXPECT_EQ(power_of_two_between(7, 8), std::nullopt);
}

const Board figure = Board::from_rows(
    {{0, 0, 0, 0, 0}, {0, 1, 0, 0, 0}, {0, 0, 3, 0, 0}, {0, 9, 0, 9, 0}, {0, 0, 0, 0, 0}});

TEST(WhatMatters, SaysWhatIsFree) {
  const auto said = in_english(
      matters_for([](const Board& board) { return board.piece_count() >= 4; }, figure).freedoms);
  EXPECT_THAT(said, testing::ElementsAre(HasSubstr("(9) do not matter"),
                                         HasSubstr("fails however the board is turned"),
                                         HasSubstr("still fails if all the pieces are moved"),
                                         HasSubstr("Any block will do at (1, 1), (2, 2)")));
}

TEST(WhatMatters, SaysWhatIsNot) {
  const auto is_wrong = [](const Board& board) {
    return board.count(wormhole(3)) > 0 && board[{1, 1}] == Tile::lower_left &&
           is_block(board[{2, 2}]) && is_wormhole(board[{3, 1}]);
  };
  const WhatMatters matters = matters_for(is_wrong, figure);
  EXPECT_THAT(in_english(matters.freedoms),
              testing::ElementsAre(HasSubstr("(9) matter: it passes"),
                                   HasSubstr("passes if the board is turned"),
                                   HasSubstr("passes if all the pieces are moved"),
                                   HasSubstr("Any block will do at (2, 2)"),
                                   HasSubstr("any other block at (1, 1), it passes")));
  EXPECT_LE(differences(figure, matters.passing[0]).size(), 2);
}

TEST(WhatMatters, DoesNotTakeWhatAnEarlierVariationLeftForAFailure) {
  FakeSubject subject([](std::span<const Board> cases, std::size_t index) {
    return index > 0 || cases[index] == figure ? Act::wrong : Act::right;
  });
  EXPECT_THAT(in_english(matters_for(subject, {figure}).freedoms),
              testing::AllOf(Contains(HasSubstr("passes if the board is turned")),
                             Not(Contains(HasSubstr("Any block")))));
}

TEST(WhatMatters, DoesNotTakeAFailureThatAnEarlierVariationHidesForAPass) {
  FakeSubject subject([](std::span<const Board> cases, std::size_t index) {
    const bool needs_its_number =
        cases[index].count(wormhole(3)) > 0 && is_block(cases[index][{1, 1}]);
    return index == 0 && needs_its_number && cases[index][{2, 2}] == Tile::upper_right ? Act::wrong
                                                                                       : Act::right;
  });
  EXPECT_THAT(in_english(matters_for(subject, {figure}).freedoms),
              Contains(HasSubstr("Any block will do at (1, 1)")));
}

TEST(WhatMatters, SaysNothingOfVariationsThatFailInAnotherWay) {
  FakeSubject subject([](std::span<const Board> cases, std::size_t index) {
    return cases[index] == figure ? Act::wrong : Act::crash;
  });
  const WhatMatters matters = matters_for(subject, {figure});
  EXPECT_THAT(matters.freedoms, testing::IsEmpty());
  EXPECT_THAT(matters.passing, testing::IsEmpty());
}

}  // namespace
}  // namespace pincheck
