#include "harness/search/minimizer/minimize.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "harness/generators/enumeration.hpp"
#include "harness/search/minimizer/shrinker.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

using Claim = Minimality::Claim;

// Tried early, even when they cannot complete a proof: every 5×5 board with up to two pieces.
constexpr long double few_boards = 13'000;

// A flaky candidate is tried until it would have failed about this often, but not endlessly.
constexpr int wanted_failures = 4;
constexpr int max_attempts = 20;

constexpr int max_cheap_size = 24;
constexpr int few_pieces = 50;
constexpr double share_for_a_turn = 0.015;
constexpr double share_for_exploring = 0.3;

// A success sends the search back to the first pass, so that fine passes see only small boards.
bool run_until_one_helps(Shrinker& shrinker, std::span<const ShrinkPass> passes) {
  return std::ranges::any_of(passes, [&](const ShrinkPass& pass) {
    return pass.min_affordable <= shrinker.affordable_boards() && shrinker.run(pass);
  });
}

// So few small boards that they need no better reason than a chance.
long double cheap_boards(const Shrinker& shrinker) {
  return std::min<long double>(shrinker.affordable_boards() / 8, few_boards);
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

// Tries whole classes of simpler boards, as far as that many 5×5 boards are affordable. True if
// one failed; otherwise `proof` says what has been shown.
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

// For a process, a few runs full of the simplest boards cost less than the many short runs that
// lead there step by step.
void try_the_simplest_boards(Shrinker& shrinker) {
  shrinker.run(plain_passes().front());
  if (shrinker.best().input.size() > 1) return;
  int pieces = 0;
  while (count_boards_up_to(judge_min_size, pieces + 1) <= cheap_boards(shrinker)) ++pieces;
  try_every_board(shrinker, judge_min_size, pieces);
}

// An open board of N = 100 costs as much as ten thousand small ones, and one pass that cannot help
// may use up the budget. So the failure is first walled in, and passes take short turns.
void shrink_a_large_board(Shrinker& shrinker, Seconds work) {
  const auto largest = [&]() -> const Board& {
    return *std::ranges::max_element(shrinker.best().input, {}, &Board::size);
  };
  const auto is_large = [&] { return largest().size() > max_cheap_size; };
  const auto is_crowded = [&] { return is_large() && largest().piece_count() > few_pieces; };
  const auto take_turns = [&](std::span<const ShrinkPass> passes, ShrinkOrder order, double share) {
    shrinker.use_order(order);
    for (std::size_t next = 0, in_vain = 0; in_vain < passes.size() && is_large(); ++next)
      in_vain = shrinker.run(passes[next % passes.size()], share * work) ? 1 : in_vain + 1;
    shrinker.use_order(is_simpler);
  };
  if (is_crowded()) take_turns(game_passes(), is_more_walled_in, share_for_a_turn);
  take_turns(clearing_passes().first(1), is_simpler, share_for_a_turn);
  if (is_crowded()) {
    take_turns(walling_passes(), is_more_walled_in, share_for_a_turn);
    take_turns(compound_passes().first(1), is_more_walled_in, share_for_exploring);
    take_turns(walling_passes(), is_more_walled_in, share_for_a_turn);
    take_turns(clearing_passes().first(2), is_simpler, share_for_a_turn);
  }
  // Where open cells hide this failure, they may not hide another game's.
  if (is_crowded()) take_turns(compound_passes().first(1), is_simpler, share_for_exploring);
  take_turns(clearing_passes(), is_simpler, share_for_a_turn);
}

// Whenever the time runs out, `reached` holds what can be claimed of `best`.
void shrink_to_a_fixed_point(Shrinker& shrinker, Input& best, Minimality& reached) {
  while (true) {
    if (run_until_one_helps(shrinker, plain_passes())) continue;
    best = shrinker.best().input;
    const int pieces = best[0].piece_count();
    // The plain passes have tried the empty board.
    reached = best.size() == 1 && pieces <= 1 ? Minimality{Claim::fewest_pieces, 1U * pieces}
                                              : Minimality{Claim::no_single_step};
    Minimality proof = reached;
    if (search_exhaustively(shrinker,
                            std::min<long double>(shrinker.affordable_boards(), few_boards), proof))
      continue;
    reached = proof;
    const bool is_proven = proof.claim == Claim::fewest_pieces && proof.is_smallest_size;
    const bool has_helped =
        is_proven ? run_until_one_helps(shrinker, compound_passes().last(1))
                  : std::ranges::any_of(compound_passes(), [&](const ShrinkPass& pass) {
                      return shrinker.run_within_means(pass);
                    });
    if (has_helped || search_exhaustively(shrinker, shrinker.affordable_boards(), proof)) continue;
    reached = proof;
    return;
  }
}

}  // namespace

bool is_huge(const Input& input) {
  return std::ranges::any_of(input,
                             [](const Board& board) { return board.size() > judge_max_size; });
}

CheckOptions cheapest_check_that_fails(Subject& subject, const FailingInput& failing) {
  const Failure& seen = failing.failure;
  CheckOptions options{.effort = effort::quick,
                       .checks_laws = seen.kind == FailureKind::broken_law};
  const auto fails = [&] {
    const Verdict verdict = check(subject, failing.input, options).verdict;
    return failure_in(verdict) != nullptr && fails_the_same_way(*failure_in(verdict), seen);
  };
  // What overflows a larger stack has a margin, and so fails on any machine.
  if (seen.kind == FailureKind::stack_overflow) {
    options.limits.stack_bytes += judge_stack_bytes / 8;
    if (!fails()) options.limits = {};
  }
  // Most wrong games show in a sample of the starts.
  if (!subject.traits().is_solution && seen.kind == FailureKind::wrong_answer && !fails()) {
    options.effort = effort::thorough;
    if (!fails()) options.effort = effort::complete;
  }
  return options;
}

Minimized minimize(Subject& subject, const FailingInput& failing, const CheckOptions& options,
                   Repeats repeats, const Budget& budget) {
  const int attempts =
      repeats.is_flaky() ? std::min(max_attempts, wanted_failures * repeats.runs / repeats.failures)
                         : 1;
  const Seconds work = std::min(budget.minimizing_work, budget.minimizing.value());
  Shrinker shrinker(subject, failing, options, attempts, budget, work);
  Minimality minimality;
  Input claimed;
  try {
    if (subject.traits().is_solution) {
      try_the_simplest_boards(shrinker);
      shrink_a_large_board(shrinker, work);
    }
    shrink_to_a_fixed_point(shrinker, claimed, minimality);
  } catch (const Shrinker::OutOfTime&) {
    if (shrinker.best().input != claimed) minimality = {Claim::out_of_time};
  } catch (const Interrupted&) {
    minimality.claim = Claim::interrupted;
  }
  minimality.is_judge_legal = is_judge_legal(failing.input);
  if (minimality.claim == Claim::fewest_pieces && shrinker.has_gaps())
    minimality.claim = Claim::no_single_step;
  // No input is simpler, however little time there was to see that.
  if (shrinker.best().input == Input{Board(Grid(shrinker.min_size()))}) {
    minimality = {Claim::fewest_pieces, 0, true, minimality.is_judge_legal};
  }
  // The time may have run out while it was walled in.
  if (is_simpler(failing.input, shrinker.best().input))
    return {{failing}, {Claim::out_of_time}, shrinker.calls()};
  return {shrinker.history(), minimality, shrinker.calls()};
}

FailingInput shrink_quickly(Subject& subject, const FailingInput& failing, const Budget& budget,
                            Seconds work) {
  Shrinker shrinker(subject, failing, {.effort = effort::quick}, 1, budget, work);
  try {
    if (subject.traits().is_solution || is_huge(failing.input)) try_the_simplest_boards(shrinker);
    while (run_until_one_helps(shrinker, plain_passes())) {
    }
  } catch (const Shrinker::OutOfTime&) {
    // The best so far is the result.
  }
  return shrinker.best();
}

}  // namespace pincheck
