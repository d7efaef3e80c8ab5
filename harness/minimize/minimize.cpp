#include "harness/minimize/minimize.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "harness/minimize/descent.hpp"
#include "harness/minimize/exhaustive.hpp"
#include "harness/minimize/large_boards.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

using Claim = Minimality::Claim;

// A flaky candidate is tried until it would have failed about this often, but not endlessly.
constexpr int wanted_failures = 4;
constexpr int max_attempts = 20;

constexpr double share_for_a_last_try = 0.05;

// What overflows this fails on any machine.
constexpr std::size_t stack_with_a_margin = judge_stack_bytes + judge_stack_bytes / 8;

// A success sends the search back to the first pass, so that fine passes see only small boards.
bool run_until_one_helps(Shrinker& shrinker, std::span<const ShrinkPass> passes) {
  return std::ranges::any_of(passes, [&](const ShrinkPass& pass) {
    return pass.min_affordable <= shrinker.affordable_boards() && shrinker.run(pass);
  });
}

void run_until_none_helps(Shrinker& shrinker, std::span<const ShrinkPass> passes) {
  while (run_until_one_helps(shrinker, passes)) {
  }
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
    // Each large candidate costs thousands of small ones, and regular boards have had their turn.
    if (is_large(best)) {
      if (shrinker.run(passes::explore_smaller_boards, share_for_a_last_try * shrinker.work_left()))
        continue;
      return;
    }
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

void finish(Shrinker& shrinker, Input& best, Minimality& reached) {
  const std::span passes = shrinker.goes_anywhere() ? plain_passes() : removing_passes();
  if (shrinker.is_best_built()) {
    best = shrinker.best().input;
    const bool is_empty = best[0].piece_count() == 0;
    reached = {is_empty ? Claim::fewest_pieces : Claim::at_threshold};
    if (is_crowded(shrinker) || (is_empty && is_large(best))) return;
  }
  if (is_crowded(shrinker)) {
    shrinker.take_turns(passes, is_far_simpler, forever);
    best = shrinker.best().input;
    reached = {Claim::no_large_step};
    if (is_crowded(shrinker)) return;
  }
  if (shrinker.goes_anywhere()) return shrink_to_a_fixed_point(shrinker, best, reached);
  run_until_none_helps(shrinker, passes);
  reached = {Claim::no_single_step};
}

}  // namespace

bool is_huge(const Input& input) {
  return std::ranges::any_of(input,
                             [](const Board& board) { return board.size() > judge_max_size; });
}

CheckOptions cheapest_check_that_fails(Subject& subject, const FailingInput& failing,
                                       const Deadline& deadline) {
  const Failure& seen = failing.failure;
  CheckOptions options{.effort = effort::quick,
                       .checks_laws = seen.kind == FailureKind::broken_law,
                       .limits = {deadline},
                       .forgives_format = seen.kind != FailureKind::output_format};
  const auto fails = [&] {
    const Verdict verdict = check(subject, failing.input, options).verdict;
    return failure_in(verdict) != nullptr && fails_the_same_way(*failure_in(verdict), seen);
  };
  if (seen.kind == FailureKind::stack_overflow) {
    options.limits.stack_bytes = stack_with_a_margin;
    if (!fails()) options.limits = {deadline};
  }
  // Most wrong games show in a sample of the starts.
  if (!subject.traits().has_measured_pace() && seen.kind == FailureKind::wrong_answer && !fails()) {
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
  const Seconds work = budget.work_for_minimizing();
  Shrinker shrinker(subject, failing, options, attempts, budget, work);
  Minimality minimality;
  Input claimed;
  try {
    if (budget.shrinking == Shrinking::faithfully) {
      descend(shrinker, work);
      minimality = {Claim::kept_fault};
    } else {
      const bool is_dear = subject.traits().has_measured_pace();
      if (is_dear && shrinker.goes_anywhere()) try_the_simplest_boards(shrinker);
      if (is_dear || shrinker.may_build()) shrink_a_large_board(shrinker, work);
      finish(shrinker, claimed, minimality);
    }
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
    return {{failing}, {interrupted() ? Claim::interrupted : Claim::out_of_time}, shrinker.calls()};
  return {shrinker.history(), minimality, shrinker.calls()};
}

void shrink_quickly(Subject& subject, FailingInput& failing, const Budget& budget, Seconds work) {
  CheckOptions options{.effort = effort::quick};
  if (failing.failure.kind == FailureKind::stack_overflow)
    options.limits.stack_bytes = stack_with_a_margin;
  Shrinker shrinker(subject, failing, options, 1, budget, work);
  try {
    if (budget.shrinking != Shrinking::faithfully) {
      if (subject.traits().has_measured_pace() || is_huge(failing.input))
        try_the_simplest_boards(shrinker);
      shrinker.run(passes::drop_cases);
      build_a_cheap_board(shrinker);
      if (!shrinker.is_best_built() || !is_crowded(shrinker))
        run_until_none_helps(shrinker, plain_passes());
    } else if (is_huge(failing.input)) {
      run_until_none_helps(shrinker, removing_passes());
    } else {
      descend(shrinker, work);
    }
  } catch (const Shrinker::OutOfTime&) {
    // The best so far is the result.
  }
  failing.input = shrinker.best().input;
  failing.failure = shrinker.best().failure;
  failing.calls += shrinker.calls();
}

}  // namespace pincheck
