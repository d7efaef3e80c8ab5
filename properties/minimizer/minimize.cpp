#include "properties/minimizer/minimize.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "properties/edits.hpp"
#include "properties/enumeration.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

using Claim = Minimality::Claim;

// Tried even when they cannot complete a proof: every 5×5 board with up to two pieces.
constexpr long double always_affordable_boards = 13'000;

constexpr std::uint64_t boards_for_compound_passes = 1000;

// Gives each candidate of a flaky failure several chances.
class Persistent : public Check {
 public:
  Persistent(Check& check, int attempts) : check_(check), attempts_(attempts) {}

  std::optional<Failure> run(const Input& input) override {
    for (int attempt = 0; attempt < attempts_; ++attempt) {
      if (std::optional<Failure> failure = check_.run(input)) return failure;
    }
    return std::nullopt;
  }
  std::uint64_t affordable_boards(Seconds) const override { return 0; }

 private:
  Check& check_;
  int attempts_;
};

// Runs the input alone, often enough to tell "always" from "mostly", and for a rate if it is not
// always. Takes over the failure of the last run, which is the most careful one.
Repeats count_repeats(FailingInput& failing, Check& check) {
  if (check.is_repeatable()) return {};
  Repeats repeats{0, 0};
  const Timer timer;
  const auto needs_more = [&] {
    if (repeats.is_flaky()) return repeats.runs < 40 && timer.elapsed() < Seconds{4};
    return repeats.runs < 12 && timer.elapsed() < Seconds{0.4};
  };
  do {
    ++repeats.runs;
    std::optional<Failure> failure = check.confirm(failing.input);
    if (!failure || !fails_the_same_way(*failure, failing.failure)) continue;
    ++repeats.failures;
    if (!failure->case_index) failure->case_index = failing.failure.case_index;
    failing.failure = *std::move(failure);
  } while (needs_more());
  return repeats;
}

// A success sends the search back to the first pass, so that fine passes see only small boards.
bool run_until_one_helps(Shrinker& shrinker, std::span<const Pass> passes) {
  return std::ranges::any_of(passes, [&](const Pass& pass) { return shrinker.run(pass); });
}

// Offers the first `limit` boards of that size with that many pieces. They come simplest first, so
// the first that fails is the best of them.
bool search_boards(Shrinker& shrinker, int size, int pieces, long double limit) {
  bool is_first_run = true;
  const auto propose = [&](const Input&, const Failure&, int, const OfferInput& offer) {
    if (!std::exchange(is_first_run, false)) return;
    Enumeration boards(size, pieces, pieces);
    for (std::uint64_t count = 0; count < limit && !boards.is_done(); ++count, boards.advance()) {
      if (offer({boards.board()})) return;
    }
  };
  return shrinker.run({"try every smaller board", propose});
}

// Offers the grid's tiles in every arrangement, simplest first: at most 13,800 for three on 5×5.
bool search_arrangements(Shrinker& shrinker, Grid grid, long double affordable) {
  if (grid.size() > judge_min_size || affordable < 4 * always_affordable_boards) return false;
  std::ranges::sort(grid.tiles(), comes_before);
  bool has_more = true;
  const auto propose = [&](const Input&, const Failure&, int, const OfferInput& offer) {
    while (has_more && !offer({without_lone_wormholes(grid)})) {
      has_more = std::ranges::next_permutation(grid.tiles(), comes_before).found;
    }
    has_more = false;
  };
  return shrinker.run({"try every arrangement", propose});
}

// Among boards with as many pieces, the first in order makes the result the same from any original.
// With three pieces there are too many, so only the tiles in hand are tried.
bool search_equals(Shrinker& shrinker, const Board& board, long double affordable) {
  const int pieces = board.piece_count();
  if (pieces == 3) return search_arrangements(shrinker, board.grid(), affordable);
  return pieces < 3 && board.size() <= judge_min_size &&
         search_boards(shrinker, board.size(), pieces,
                       std::min(affordable, always_affordable_boards));
}

// Of the 700,000 boards with three pieces, those made of the four in hand are the likeliest to
// fail.
bool search_three_of_four(Shrinker& shrinker, long double affordable) {
  const Input best = shrinker.best().input;
  if (best.size() > 1 || best[0].piece_count() != 4) return false;
  return std::ranges::any_of(piece_positions(best[0].grid()), [&](Position piece) {
    const Grid three = with_region_filled(best[0].grid(), piece, 1, 1, Tile::empty);
    return !is_wormhole(best[0][piece]) && search_arrangements(shrinker, three, affordable);
  });
}

// Tries whole classes of simpler boards, as far as they are affordable. True if one failed;
// otherwise `proof` says what has been shown.
bool search_exhaustively(Shrinker& shrinker, long double affordable, bool is_last_resort,
                         Minimality& proof) {
  const Input best = shrinker.best().input;
  const bool is_single = best.size() == 1;
  const int best_size = is_single ? best[0].size() : shrinker.min_size();
  const int best_pieces = is_single ? best[0].piece_count() : best_size * best_size;
  const long double modest = std::min(affordable, always_affordable_boards);
  // Larger boards cost more each, in proportion to their starts times their width.
  const auto cost = [](int size, int pieces) {
    return count_boards_up_to(size, pieces) * std::max(1.0, size * size * size / 125.0);
  };

  proof.is_smallest_size = is_single;
  for (int size = shrinker.min_size(); size <= best_size; ++size) {
    const int needed = size < best_size ? size * size : best_pieces - 1;
    const bool is_provable = cost(size, needed) <= (is_last_resort ? affordable : modest);
    if (size < best_size && !is_provable) proof.is_smallest_size = false;
    for (int pieces = 0; pieces <= needed && (is_provable || cost(size, pieces) <= modest);
         ++pieces) {
      if (search_boards(shrinker, size, pieces, affordable)) return true;
    }
    if (size == best_size && is_single && is_provable) {
      proof.claim = Claim::fewest_pieces;
      proof.boards_tried = static_cast<std::uint64_t>(count_boards_up_to(size, needed));
      return search_equals(shrinker, best[0], affordable);
    }
  }
  return false;
}

Minimality shrink_to_a_fixed_point(Shrinker& shrinker, const Check& check) {
  const auto affordable = [&] { return check.affordable_boards(shrinker.time_left()); };
  while (true) {
    Minimality result{.claim = Claim::no_single_step};
    if (run_until_one_helps(shrinker, plain_passes())) continue;
    if (search_exhaustively(shrinker, affordable(), false, result)) continue;
    if (result.claim == Claim::fewest_pieces && result.is_smallest_size) return result;
    if (affordable() >= boards_for_compound_passes &&
        run_until_one_helps(shrinker, compound_passes()))
      continue;
    if (search_three_of_four(shrinker, affordable())) continue;
    if (search_exhaustively(shrinker, affordable(), true, result)) continue;
    return result;
  }
}

bool passes_alone(const Finding& finding, Check& check) {
  return !check.run({finding.input[finding.failure.case_index.value_or(finding.input.size() - 1)]});
}

// Steps back from a result that sits on a threshold to one that fails every time.
void keep_a_margin(Finding& finding, const Shrinker& shrinker, Check& check) {
  const std::deque<FailingInput>& history = shrinker.history();
  for (std::size_t back = 1; back < history.size(); back *= 2) {
    FailingInput earlier = history[history.size() - 1 - back];
    const Repeats repeats = count_repeats(earlier, check);
    if (repeats.is_flaky()) continue;
    finding.input = std::move(earlier.input);
    finding.failure = std::move(earlier.failure);
    finding.repeats = repeats;
    return;
  }
}

void shrink_and_confirm(Finding& finding, Check& check, const MinimizeOptions& options) {
  FailingInput original{finding.input, finding.failure};
  const Repeats at_first = finding.repeats = count_repeats(original, check);
  if (at_first.failures == 0) return;
  finding.failure = original.failure;

  Persistent persistent(check, std::min(20, 4 * at_first.runs / at_first.failures));
  Check& judge = at_first.is_flaky() ? persistent : check;
  judge.rehearse(original.input, original.failure);
  Shrinker shrinker(original, judge, options);
  try {
    finding.minimality = shrink_to_a_fixed_point(shrinker, judge);
  } catch (const Shrinker::OutOfTime&) {
    finding.minimality.claim = Claim::out_of_time;
  } catch (const Interrupted&) {
    finding.minimality.claim = Claim::interrupted;
  }
  finding.minimality.is_judge_legal = shrinker.keeps_judge_legal();
  // Candidates that were kept out, or passed by luck, leave a hole in any proof.
  if (finding.minimality.claim == Claim::fewest_pieces && (options.admits || at_first.is_flaky())) {
    finding.minimality.claim = Claim::no_single_step;
  }
  finding.calls = shrinker.calls();

  FailingInput best = shrinker.best();
  finding.input = best.input;
  finding.failure = best.failure;
  finding.repeats = {};
  if (interrupted() || best.input == original.input) {
    if (best.input == original.input) finding.repeats = at_first;
    return;
  }
  finding.repeats = count_repeats(best, check);
  finding.failure = best.failure;
  if (finding.repeats.failures > 0 && (!finding.repeats.is_flaky() || at_first.is_flaky())) return;

  finding.minimality.claim = Claim::kept_margin;
  finding.input = original.input;
  finding.failure = original.failure;
  finding.repeats = at_first;
  keep_a_margin(finding, shrinker, check);
}

}  // namespace

Finding minimize(FailingInput original, Check& check, const MinimizeOptions& options) {
  const Timer timer;
  Finding finding{.original = original.input,
                  .input = std::move(original.input),
                  .failure = std::move(original.failure)};
  try {
    shrink_and_confirm(finding, check, options);
    // Without a case index, the last case is to blame only once the others have been dropped.
    const bool knows_case = finding.failure.case_index || finding.input.size() == 2;
    if (finding.input.size() > 1 && !interrupted() && !finding.repeats.is_flaky() &&
        (knows_case || finding.minimality.claim == Claim::no_single_step)) {
      finding.needs_earlier_case = passes_alone(finding, check);
    }
  } catch (const Interrupted&) {
    finding.minimality.claim = Claim::interrupted;
  }
  if (finding.input.size() == 1) finding.failure.case_index = 0;
  finding.time = timer.elapsed();
  return finding;
}

std::optional<Failure> reproduce(const Input& input, Check& check) {
  const Timer timer(Seconds{2});
  for (int runs = 1;; ++runs) {
    std::optional<Failure> failure = check.confirm(input);
    if (failure || check.is_repeatable() || runs == 40 || timer.expired()) return failure;
  }
}

}  // namespace pincheck
