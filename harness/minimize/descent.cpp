#include "harness/minimize/descent.hpp"

#include <algorithm>
#include <set>

#include "harness/findings/conditions.hpp"

namespace pincheck {
namespace {

// Of the budget: how much a pass may spend in vain before the next has its turn.
constexpr double share_in_vain = 0.03;
// For each of the two stages that keep the score. They come first, and advance slowly.
constexpr double share_for_the_score = 0.15;
// Of the budget, for each run that looks for a cure.
constexpr double share_for_a_cure = 0.02;

// An answer that is too low has lost the best game, and one that is too high has made up another.
std::optional<long long> score_of_the_wrong_game(const Failure& failure) {
  const std::optional<Result>& result =
      failure.start || is_too_low(failure) ? failure.expected : failure.actual;
  return result ? std::optional(result->score) : std::nullopt;
}

bool keeps_the_score(const FailingInput& candidate, const FailingInput& best) {
  return is_too_low(candidate.failure) == is_too_low(best.failure) &&
         score_of_the_wrong_game(candidate.failure) == score_of_the_wrong_game(best.failure);
}

// Whatever sets off another fault did not happen before, or did no harm then.
bool does_nothing_new(const FailingInput& candidate, const FailingInput& best) {
  return is_too_low(candidate.failure) == is_too_low(best.failure) &&
         includes(conditions_of(best.input, best.failure),
                  conditions_of(candidate.input, candidate.failure) & events_of_games());
}

// The kinds of piece without which the input passes. Another fault would fail without them too.
class Cures {
 public:
  Cures(Shrinker& shrinker, Seconds allowance) : shrinker_(shrinker), allowance_(allowance) {}

  // Not while they serve as walls.
  void count_squares() {
    counts_squares_ = true;
    examined_.clear();
  }

  bool still_work(const Input& candidate, const Input& best) {
    if (std::exchange(examined_, best) != best) {
      for (int kind = number_of(Tile::black_hole); kind <= any_wormhole; ++kind) {
        const bool counts = counts_squares_ || kind != number_of(Tile::square);
        if (counts && !kinds_.contains(kind) && is_cured(best, kind)) kinds_.insert(kind);
      }
    }
    return std::ranges::all_of(kinds_, [&](int kind) { return is_cured(candidate, kind); });
  }

 private:
  static constexpr int any_wormhole = number_of(wormhole(0));

  bool is_cured(const Input& input, int kind) {
    Input cleared;
    for (const Board& board : input) {
      Grid grid = board.grid();
      std::ranges::replace_if(
          grid.tiles(), [&](Tile tile) { return std::min(number_of(tile), any_wormhole) == kind; },
          Tile::empty);
      cleared.emplace_back(std::move(grid));
    }
    return cleared != input && is_pass(shrinker_.try_once(cleared, allowance_));
  }

  Shrinker& shrinker_;
  Seconds allowance_;
  bool counts_squares_ = false;
  Input examined_;
  std::set<int> kinds_;
};

}  // namespace

void descend(Shrinker& shrinker, Seconds work) {
  using namespace passes;
  using Guard = Shrinker::Guard;
  const Seconds turn = share_in_vain * work;
  const auto cures =
      std::make_shared<Cures>(shrinker, shrinker.startup() + share_for_a_cure * work);
  const auto take_turns = [&](std::span<const ShrinkPass> passes, ShrinkOrder order,
                              const std::vector<Guard>& guards, double share) {
    const Timer its_work = shrinker.work_timer(share * work);
    shrinker.use_guard([=](const FailingInput& candidate, const FailingInput& best) {
      return std::ranges::all_of(guards,
                                 [&](const Guard& holds) { return holds(candidate, best); }) &&
             cures->still_work(candidate.input, best.input);
    });
    shrinker.take_turns(passes, order, turn, [&] { return its_work.expired(); });
  };
  shrinker.use_guard(keeps_the_score);
  shrinker.run(drop_cases);
  const Failure seen = shrinker.best().failure;
  const bool has_a_score = score_of_the_wrong_game(seen).has_value();
  if (has_a_score) {
    // Walls are new to most games, so only a wrong game that is known can be kept as it is.
    std::vector<Guard> guards{keeps_the_score};
    if (seen.start || is_too_low(seen)) guards.emplace_back(does_nothing_new);
    take_turns(std::array{wall_off_cells}, is_more_walled_in, guards, share_for_the_score);
    take_turns(removing_passes(), is_simpler, {keeps_the_score, does_nothing_new},
               share_for_the_score);
  }
  cures->count_squares();
  take_turns(removing_passes(), is_simpler, {does_nothing_new}, 1);
  // The walls go last, since the cells that they leave start new games.
  if (has_a_score)
    take_turns(std::array{keep_what_the_game_touches, clear_walls, clear_pieces}, is_simpler,
               {keeps_the_score}, 1);
}

}  // namespace pincheck
