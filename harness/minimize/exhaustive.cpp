#include "harness/minimize/exhaustive.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "harness/generators/enumeration.hpp"

namespace pincheck {
namespace {

using Claim = Minimality::Claim;

// So few small boards that they need no better reason than a chance.
long double cheap_boards(const Shrinker& shrinker) {
  return std::min<long double>(shrinker.affordable_boards() / 8.0L, few_boards);
}

// Boards come simplest first, so the first that fails is the best of them.
bool try_every_board(Shrinker& shrinker, int size, int max_pieces) {
  Enumeration boards(size, 0, max_pieces);
  const auto propose = [&](const FailingInput&, int, const OfferInput& offer) {
    while (!boards.is_done() && !offer({boards.board()})) boards.advance();
  };
  return shrinker.run_once({"try every smaller board", propose});
}

// The same for two cases of the sizes in hand. Each input needs a run of its own, so only a proof
// is worth that.
bool try_every_pair(Shrinker& shrinker, long double affordable, Minimality& proof) {
  const Input best = shrinker.best().input;
  const int pieces = best[0].piece_count() + best[1].piece_count() - 1;
  long double count = 0;
  for (int first = 0; first <= pieces && count <= affordable; ++first) {
    count += count_boards_with(best[0].size(), first) *
             count_boards_up_to(best[1].size(), pieces - first);
  }
  if (count > affordable) return false;
  const auto propose = [&](const FailingInput&, int, const OfferInput& offer) {
    for (Enumeration first(best[0].size(), 0, pieces); !first.is_done(); first.advance()) {
      const Board earlier = first.board();
      for (Enumeration second(best[1].size(), 0, pieces - earlier.piece_count()); !second.is_done();
           second.advance()) {
        if (offer({earlier, second.board()})) return;
      }
    }
  };
  if (pieces >= 0 && shrinker.run_once({"try every smaller pair", propose})) return true;
  proof = {Claim::fewest_pieces, static_cast<std::uint64_t>(count)};
  return false;
}

}  // namespace

bool search_exhaustively(Shrinker& shrinker, long double affordable, Minimality& proof) {
  const Input best = shrinker.best().input;
  const bool is_single = best.size() == 1;
  const int best_size = is_single ? best[0].size() : shrinker.min_size();
  // Larger boards cost more each, in proportion to their starts times their width.
  const auto cost = [](int size, int pieces) {
    return count_boards_up_to(size, pieces) * std::max(1.0, size * size * size / 125.0);
  };

  proof.is_smallest_size = is_single;
  for (int size = shrinker.min_size(); size <= best_size; ++size) {
    const bool is_own_size = is_single && size == best_size;
    const int needed = is_own_size ? best[0].piece_count() - 1 : size * size;
    const bool is_provable = cost(size, needed) <= affordable;
    int pieces = is_provable ? needed : -1;
    const long double for_a_chance =
        shrinker.is_change_dear() && size > shrinker.min_size() ? few_boards / 16 : few_boards;
    while (pieces < needed && cost(size, pieces + 1) <= std::min(affordable, for_a_chance))
      ++pieces;
    // Going on among boards with as many pieces makes the result the same from any original.
    if (is_own_size && pieces == needed && !shrinker.is_change_dear() &&
        cost(size, pieces + 1) <= cheap_boards(shrinker))
      ++pieces;
    if (pieces >= 0 && try_every_board(shrinker, size, pieces)) return true;
    proof.is_smallest_size &= is_own_size || is_provable;
    if (is_own_size && is_provable) {
      proof.claim = Claim::fewest_pieces;
      proof.boards_tried = static_cast<std::uint64_t>(count_boards_up_to(size, needed));
    }
  }
  return best.size() == 2 && try_every_pair(shrinker, std::min(affordable, few_boards), proof);
}

void try_the_simplest_boards(Shrinker& shrinker) {
  shrinker.run(passes::drop_cases);
  if (shrinker.best().input.size() > 1) return;
  int pieces = 0;
  while (count_boards_up_to(judge_min_size, pieces + 1) <= cheap_boards(shrinker)) ++pieces;
  try_every_board(shrinker, judge_min_size, pieces);
}

}  // namespace pincheck
