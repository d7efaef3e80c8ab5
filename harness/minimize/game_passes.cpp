// Passes that keep only the focused game, and make that smaller by halves.
#include <algorithm>

#include "board/legality.hpp"
#include "harness/generators/games/game_edits.hpp"
#include "harness/generators/games/isolation.hpp"
#include "harness/generators/games/measures.hpp"
#include "harness/generators/games/order.hpp"
#include "harness/minimize/passes.hpp"

namespace pincheck::board_passes {
namespace {

// The passes over single pieces do better on a shorter game.
constexpr int min_turns = 6;

std::optional<Game> game_of(const Focus& focus) {
  if (!focus.game || focus.board.size() > judge_max_size) return std::nullopt;
  return isolated({focus.board, *focus.game});
}

// From `low` up, each halfway from the one before to `high`, which is left out.
std::vector<int> halfway_up(int low, int high) {
  std::vector<int> values;
  for (int distance = high - low; distance > 0; distance /= 2) values.push_back(high - distance);
  return values;
}

// Which of the two is a step forward depends on the order in use.
bool offer_walled_or_bare(const Game& game, const OfferGrid& offer) {
  return offer(game.board.grid()) || offer(bare(game).board.grid());
}

// Among squares it is far cheaper to play, so a game stays there until its board is as small as
// can be.
bool offer_on(const Game& game, int size, Spacing spacing, const Focus& focus, Random& random,
              const OfferGrid& offer) {
  const std::optional<Game> there = placed(game, size, spacing, random);
  if (!there) return false;
  return size < focus.board.size() ? offer(there->board.grid())
                                   : offer_walled_or_bare(*there, offer);
}

bool offer_tightly(const Game& game, const Focus& focus, Random& random, const OfferGrid& offer) {
  const Game alone = isolated(game);
  const int size = std::max(focus.min_size, tightest_size(alone));
  return (size < focus.board.size() &&
          offer_on(alone, size, Spacing::squeezed, focus, random, offer)) ||
         offer_walled_or_bare(alone, offer);
}

}  // namespace

void move_the_game(const Focus& focus, const OfferGrid& offer) {
  constexpr int places = 4;
  const std::optional<Game> game = game_of(focus);
  if (!game) return;
  Random random(0);
  const int tightest = std::max(focus.min_size, tightest_size(*game));
  for (const int size : halfway_up(tightest, focus.board.size())) {
    for (int place = 0; place < places; ++place) {
      if (offer_on(*game, size, place % 2 == 0 ? Spacing::kept : Spacing::spread, focus, random,
                   offer))
        return;
    }
  }
}

// From either end.
void shorten_the_game(const Focus& focus, const OfferGrid& offer) {
  const std::optional<Game> game = game_of(focus);
  if (!game) return;
  const Walk walk = walk_of(*game);
  if (walk.turns < min_turns) return;
  Random random(0);
  const int visits = static_cast<int>(walk.visits.size()) - 1;
  for (const int kept : halfway_up(1, visits)) {
    const std::optional<Game> opening = cut_at(*game, walk, kept, walk.finish, random);
    if (opening && offer_tightly(*opening, focus, random, offer)) return;
    const std::optional<Game> rest = started_at(*game, walk.visits[visits - kept]);
    if (rest && offer_tightly(*rest, focus, random, offer)) return;
  }
}

// A game that has to score so much may still fit a far smaller board, if it is laid out afresh.
void rebuild_the_game(const Focus& focus, const OfferGrid& offer) {
  const std::optional<Game> game = game_of(focus);
  if (!game) return;
  const Walk walk = walk_of(*game);
  if (walk.turns < min_turns) return;
  const int pairs = measures_of(*game, walk)[Measure::pairs_used];
  Random random(0);
  std::vector<int> scores = halfway_up(min_turns, walk.score());
  scores.push_back(walk.score());
  for (const int score : scores) {
    for (const int wormhole_pairs : {0, pairs}) {
      Order order{std::max(focus.min_size, judge_min_size),
                  can_score(walk.finish, score) ? score : score - 1, walk.finish, wormhole_pairs};
      std::optional<Game> built;
      while (order.size <= focus.board.size() && !(built = built_to(order, random))) ++order.size;
      if (built && (offer_tightly(*built, focus, random, offer) ||
                    offer_on(*built, focus.board.size(), Spacing::kept, focus, random, offer)))
        return;
    }
  }
}

}  // namespace pincheck::board_passes
