// Each test takes a shortcut that is right on random boards, and needs a stage to expose it.
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "harness/generators/edits.hpp"
#include "harness/generators/games/measures.hpp"
#include "harness/generators/shapes.hpp"
#include "harness/search/oracle.hpp"
#include "harness/search/sources/stages.hpp"
#include "reference/geometry.hpp"
#include "reference/reference.hpp"

namespace pincheck {
namespace {

using Predicate = std::function<bool(const Board&)>;

// With each of several seeds, so that it is no luck.
bool always_gives(std::string_view name, int within_draws, const Predicate& is_wanted) {
  return std::ranges::all_of(std::array{1U, 2U, 3U, 4U, 5U}, [&](unsigned seed) {
    const std::vector<Stage> stages = all_stages({.seed = seed});
    const Draw& draw = std::ranges::find(stages, name, &Stage::name)->draw;
    for (int count = 0; count < within_draws; ++count) {
      if (std::ranges::any_of(draw(), is_wanted)) return true;
    }
    return false;
  });
}

// A default pass of a quick subject has time for about so many.
bool is_exposed(const Predicate& goes_wrong_on) {
  return always_gives("boards that tempt a shortcut", 4000, goes_wrong_on);
}

bool is_wrong_to_play_only(const Board& board, const std::function<bool(Start)>& is_played) {
  return std::ranges::none_of(best_starts(board), is_played);
}

bool is_wrong_to_play_the_left_half(const Board& board) {
  return is_wrong_to_play_only(
      board, [&](Start start) { return 2 * start.position.column < board.size(); });
}

bool has_in_the_mirror(const Board& board, const std::function<bool(Tile, Tile)>& match) {
  return std::ranges::all_of(piece_positions(board.grid()), [&](Position piece) {
    return match(board[piece], board[{piece.row, board.size() - 1 - piece.column}]);
  });
}

TEST(Shortcuts, TakingEqualNumbersForAMirrorImage) {
  EXPECT_TRUE(is_exposed([](const Board& board) {
    return board.size() >= 16 && has_in_the_mirror(board, std::equal_to<>()) &&
           is_wrong_to_play_the_left_half(board);
  }));
}

TEST(Shortcuts, TakingAnyWormholeForTheMirrorImageOfAnother) {
  const auto match = [](Tile tile, Tile image) {
    return is_wormhole(tile) ? is_wormhole(image) : image == Symmetry{.mirrored = true}(tile);
  };
  EXPECT_TRUE(is_exposed([&](const Board& board) {
    return has_in_the_mirror(board, match) && is_wrong_to_play_the_left_half(board);
  }));
}

TEST(Shortcuts, TakingTheCellsOfALongLoopForPlayed) {
  EXPECT_TRUE(is_exposed([](const Board& board) {
    if (board.size() > 20) return false;
    Grid played(board.size());
    int best = 0;
    for (const Start start : reference::all_starts(board)) {
      if (played[start.position] != Tile::empty) continue;
      const Walk walk = walk_of({board, start});
      best = std::max(best, walk.score());
      if (walk.finish != Finish::loop || walk.visits.size() < 30) continue;
      for (const Visit& visit : walk.visits) {
        if (visit.cell != start.position) played[visit.cell] = Tile::square;
      }
    }
    return best != fast_answer(board).score;
  }));
}

TEST(Shortcuts, StartingOnlyNearTheEndsOfARun) {
  constexpr int near = 5;
  EXPECT_TRUE(is_exposed([](const Board& board) {
    const auto meets_a_piece = [&](Position cell, Heading heading) {
      for (int step = 0; step < near; ++step) {
        cell = reference::ahead(cell, heading);
        if (!board.contains(cell) || board[cell] != Tile::empty) return true;
      }
      return false;
    };
    return board.size() <= 24 && is_wrong_to_play_only(board, [&](Start start) {
             return meets_a_piece(start.position, start.heading) ||
                    meets_a_piece(start.position, reference::opposite(start.heading));
           });
  }));
}

// A figure of eight has six turns in eight steps, as has a loop around an L. Its games end halfway.
TEST(Shortcuts, TakingLoopsWithEqualCountsForCopies) {
  EXPECT_TRUE(is_exposed([](const Board& board) {
    if (board.size() > 9 || fast_answer(board).score != 6) return false;
    const auto ends = [&](Start start, Finish finish, int turns, std::size_t steps) {
      const Walk walk = walk_of({board, start});
      return walk.finish == finish && walk.turns == turns && walk.visits.size() == steps;
    };
    const auto is_in_an_eight = [&](Start start) {
      return ends(start, Finish::crossing, 3, 4) &&
             ends({start.position, reference::opposite(start.heading)}, Finish::crossing, 3, 4);
    };
    return std::ranges::any_of(reference::all_starts(board), is_in_an_eight) &&
           ends(best_starts(board)[0], Finish::loop, 6, 8);
  }));
}

TEST(Shortcuts, LeavingOutTheRowsOfALargeBoardThatSumToZero) {
  EXPECT_TRUE(always_gives("pieces far apart", 100, [](const Board& board) {
    Grid grid = board.grid();
    for (int row = 0; row < board.size(); ++row) {
      const std::span tiles = grid.tiles().subspan(row * board.size(), board.size());
      if (std::transform_reduce(tiles.begin(), tiles.end(), 0, std::plus(), number_of) == 0)
        std::ranges::fill(tiles, Tile::empty);
    }
    return board.size() > 64 && fast_answer(Board(grid)).score != fast_answer(board).score;
  }));
}

TEST(Shortcuts, ExpectingAHitWithinAFewLines) {
  EXPECT_TRUE(always_gives("limits", 40, [](const Board& board) {
    const std::vector<Visit> visits = walk_of({board, *fast_answer(board).start}).visits;
    const auto is_no_hit = [](const Visit& visit, bool) { return !is_block(visit.tile); };
    return std::search_n(visits.begin(), visits.end(), 5 * judge_max_size, true, is_no_hit) !=
           visits.end();
  }));
}

TEST(Shortcuts, ExpectingFewerPassesThanTheWormholesAllow) {
  EXPECT_TRUE(always_gives("limits", 40, [](const Board& board) {
    const Game game{board, *fast_answer(board).start};
    return measures_of(game, walk_of(game))[Measure::wormhole_passes] == 40;
  }));
}

TEST(Generators, HideTheBestGameBehindThousandsThatACheapEstimatePrefers) {
  using Estimate = std::function<int(const Walk&)>;
  const std::map<std::string, Estimate> estimates{
      {"the length", [](const Walk& walk) { return static_cast<int>(walk.visits.size()); }},
      {"the turns", [](const Walk& walk) { return walk.turns; }}};
  for (const auto& [name, estimate] : estimates) {
    Random random(1);
    int most_ahead = 0;
    for (int count = 0; count < 60 && most_ahead <= 2000; ++count) {
      Game game{shapes::rivals(random, 60)};
      std::vector<std::pair<int, int>> games;
      for (const Start start : reference::all_starts(game.board)) {
        game.start = start;
        const Walk walk = walk_of(game);
        games.emplace_back(walk.score(), estimate(walk));
      }
      const int of_the_best = std::ranges::max(games).second;
      most_ahead = std::max<int>(most_ahead, std::ranges::count_if(games, [&](const auto& each) {
                                   return each.second > of_the_best;
                                 }));
    }
    EXPECT_GT(most_ahead, 2000) << name;
  }
}

}  // namespace
}  // namespace pincheck
