#include "harness/search/confirm.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/legality.hpp"
#include "harness/search/laws.hpp"
#include "harness/search/minimizer/minimize.hpp"
#include "harness/subjects/in_process.hpp"

namespace pincheck {
namespace {

// The longest that anybody is kept waiting for a hang to be certain, unless they asked for more.
constexpr Seconds max_wait{60};
// A wait longer than this is worth trying to shorten.
constexpr Seconds short_wait{2};

bool is_timeout(const Verdict& verdict) {
  return failure_in(verdict) != nullptr && failure_in(verdict)->is_suspicion;
}

// Open boards of growing size show the subject's pace, which tightens the limits for large ones.
// If one of them fails for certain, that is as good a finding.
std::optional<FailingInput> measure_pace(Subject& subject) {
  for (const Input& cases :
       {Input(judge_case_count, Board(Grid(10))), Input{Board(Grid(30))}, Input{Board(Grid(60))}}) {
    if (subject.estimate(cases).work > short_wait) break;
    const Verdict verdict = check(subject, cases).verdict;
    if (is_pass(verdict)) continue;
    if (failure_in(verdict) == nullptr || is_timeout(verdict)) break;
    return FailingInput{cases, *failure_in(verdict)};
  }
  return std::nullopt;
}

Checked settle_timeout(Subject& subject, FailingInput& failing, const Budget& budget) {
  if (Checked again = check(subject, failing.input); !is_timeout(again.verdict)) return again;

  failing.original = failing.input;
  // The time to wait grows with the work in the input, so the input is made cheap first.
  const Timer timer(budget.minimizing.value_or(short_wait), budget.clock);
  const Input small = shrink_quickly(subject, failing, budget, timer.left() / 2).input;
  if (subject.estimate(small).certain > short_wait) {
    if (std::optional<FailingInput> other = measure_pace(subject)) {
      failing.input = other->input;
      return {other->failure};
    }
  }
  // Fewer pieces can mean far more work, so a case of the original may be cheaper still.
  std::vector<Input> witnesses{small};
  const Seconds longest = std::max(max_wait, timer.left());
  if (subject.estimate(small).certain > longest) {
    for (const Board& board : failing.input) witnesses.push_back({board});
  }
  bool is_slow = false;
  for (const Input& witness : witnesses) {
    const Estimate estimate = subject.estimate(witness);
    if (estimate.certain > longest) continue;
    Checked waited = check(subject, witness, {.limits = {.is_patient = true}});
    if (!is_pass(waited.verdict) || witness == failing.input) {
      failing.input = witness;
      return waited;
    }
    is_slow |= waited.tally.time > estimate.suspicious;
  }

  Checked last =
      check(subject, failing.input,
            {.limits = {.is_patient = true,
                        .time = is_slow ? std::max(timer.left(), short_wait) : longest}});
  const Failure* failure = failure_in(last.verdict);
  const bool has_timed_out =
      failure != nullptr ? failure->kind == FailureKind::endless_loop : !is_pass(last.verdict);
  if (!has_timed_out || (failure != nullptr && !failure->is_suspicion && !is_slow)) return last;
  // A subject that finished like input as slowly as that is slow. Of any other, nothing is known.
  last.verdict = Inconclusive{fmt::format("does not finish a board of N = {}, but may only be slow",
                                          std::ranges::max(failing.input, {}, &Board::size).size()),
                              is_slow};
  return last;
}

}  // namespace

bool is_expected_answer_certain(const Subject& subject, const FailingInput& failing) {
  const Failure& failure = failing.failure;
  if (subject.traits().is_table_engine || !failure.expected || failure.start) return true;
  InProcess oracle = table_engine(View::maximum_only);
  return is_pass(
      check(oracle, std::span(failing.input).subspan(failing.failing_case(), 1)).verdict);
}

Checked confirm(Subject& subject, FailingInput& failing, const Budget& budget) {
  // Where a law is broken, a board that the subject plainly gets wrong says more.
  if (failing.failure.kind == FailureKind::broken_law) {
    const Input images = images_of(failing.input[failing.failing_case()]);
    const Verdict verdict = check(subject, images).verdict;
    if (failure_in(verdict) != nullptr) failing = {images, *failure_in(verdict), failing.build};
  }
  Checked checked{failing.failure};
  if (failing.failure.is_suspicion) checked = settle_timeout(subject, failing, budget);
  if (failure_in(checked.verdict) == nullptr) return checked;
  failing.failure = *failure_in(checked.verdict);
  if (is_expected_answer_certain(subject, failing)) return checked;
  return {Inconclusive{
      "cannot be judged: pincheck's own engines disagree; `pincheck crosscheck` shows where"}};
}

}  // namespace pincheck
