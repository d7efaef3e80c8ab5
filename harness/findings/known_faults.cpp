#include "harness/findings/known_faults.hpp"

#include <algorithm>

#include "harness/findings/investigate.hpp"
#include "harness/generators/edits.hpp"
#include "harness/minimize/minimize.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

bool goes_by_trigger(const KnownFault& fault) { return !fault.cause.has_a_line() && fault.trigger; }

bool lacks_a_need_of_each(std::span<const KnownFault> known, const FailingInput& failing) {
  // A whole file holds some of everything.
  Failure failure = failing.failure;
  const std::optional<std::size_t> index = std::exchange(failure.case_index, std::nullopt);
  const std::span cases = failing.input;
  const Conditions met = conditions_of(index ? cases.subspan(*index, 1) : cases, failure);
  return std::ranges::none_of(known, [&](const KnownFault& fault) {
    return goes_by_trigger(fault) && includes(met, fault.trigger->needed);
  });
}

// A board may have what a known fault needs by accident, which a mirror image that fails too may
// lack.
void turn_away_from(std::span<const KnownFault> known, Subject& subject, FailingInput& failing,
                    const Deadline& deadline) {
  if (failing.input.size() > 1 || failing.failure.kind != FailureKind::wrong_answer) return;
  const Grid grid = failing.input[0].grid();
  for (const Symmetry& symmetry : all_symmetries) {
    const Input image{Board(symmetry(grid))};
    const Verdict verdict = check(subject, image, {.limits = {deadline}}).verdict;
    const Failure* failure = failure_in(verdict);
    if (failure == nullptr || failure->kind != FailureKind::wrong_answer ||
        !lacks_a_need_of_each(known, {image, *failure}))
      continue;
    failing.input = image;
    failing.failure = *failure;
    return;
  }
}

const KnownFault* fault_with(std::span<const KnownFault> known, FailureKind kind,
                             const Trigger& trigger) {
  const auto found = std::ranges::find_if(known, [&](const KnownFault& fault) {
    return goes_by_trigger(fault) && are_one_fault(fault, {.cause = {kind}, .trigger = trigger});
  });
  return found != known.end() ? &*found : nullptr;
}

const KnownFault* fault_at_the_line_of(std::span<const KnownFault> known, const Failure& failure) {
  return cause_of(failure).has_a_line() ? likely_fault(known, cause_of(failure)) : nullptr;
}

// The sanitizers may name the line of a known fault where the failure itself names none.
const KnownFault* fault_behind(Subject& builds, const FailingInput& failing,
                               std::span<const KnownFault> known, const Deadline& deadline) {
  const auto has_a_line = [](const KnownFault& fault) { return fault.cause.has_a_line(); };
  if (std::ranges::none_of(known, has_a_line)) return nullptr;
  const std::optional<Failure> stray = stray_access(builds, failing, deadline);
  return stray ? fault_at_the_line_of(known, *stray) : nullptr;
}

}  // namespace

KnownFault known_fault_of(const Finding& finding, std::string name) {
  return {std::move(name), cause_of(finding.failure, finding.input), finding.trigger};
}

const KnownFault* likely_fault(std::span<const KnownFault> known, const Cause& cause) {
  const auto found = std::ranges::find_if(
      known, [&](const KnownFault& fault) { return fault.explains({.cause = cause}); });
  return found != known.end() ? &*found : nullptr;
}

Scrutiny affordable_scrutiny(Seconds spent, Seconds passed, const Deadline& deadline) {
  const Seconds for_any_failure = Seconds{0.5} + 0.1 * passed;
  const Seconds for_those_that_differ = Seconds{3} + 0.3 * passed;
  return deadline.has_passed()           ? Scrutiny::none
         : spent < for_any_failure       ? Scrutiny::full
         : spent < for_those_that_differ ? Scrutiny::if_it_differs
                                         : Scrutiny::none;
}

bool is_known_at_sight(const FailingInput& failing, std::span<const KnownFault> known,
                       const KnownFault* likely, Scrutiny scrutiny) {
  return likely != nullptr && scrutiny != Scrutiny::full &&
         (scrutiny == Scrutiny::none || !lacks_a_need_of_each(known, failing));
}

const KnownFault* recognize(Subject& builds, FailingInput& failing,
                            std::span<const KnownFault> known, const KnownFault* likely,
                            Scrutiny scrutiny, Budget budget) {
  const Deadline& deadline = budget.deadline;
  if (known.empty() || !failing.failure.site.empty())
    return fault_at_the_line_of(known, failing.failure);
  if (is_known_at_sight(failing, known, likely, scrutiny)) return likely;
  if (std::ranges::none_of(known, goes_by_trigger) && failing.failure.kind == FailureKind::crash)
    return fault_behind(builds, failing, known, deadline);

  // Such a failure has no trigger to go by.
  if (!shows_answers(failing.build)) return likely;

  Subject& subject = *builds.build(failing.build);
  budget.shrinking = Shrinking::nearby;
  const Minimized minimized =
      minimize(subject, failing, cheapest_check_that_fails(subject, failing, deadline), {}, budget);
  throw_if_interrupted();
  if (failing.original.empty()) failing.original = failing.input;
  failing.input = minimized.history.back().input;
  failing.failure = minimized.history.back().failure;
  if (const KnownFault* fault = fault_behind(builds, failing, known, deadline)) return fault;
  // Its size says nothing then.
  if (minimized.minimality.claim == Minimality::Claim::out_of_time)
    return lacks_a_need_of_each(known, failing) && !deadline.has_passed() ? nullptr : likely;
  turn_away_from(known, subject, failing, deadline);
  const FailureKind kind = failing.failure.kind;
  const KnownFault* fault =
      fault_with(known, kind, trigger_as_seen(failing.input, failing.failure));
  if (fault == nullptr && std::ranges::any_of(known, goes_by_trigger))
    fault = fault_with(known, kind,
                       trigger_of(subject, failing.input, failing.failure, known, deadline));
  return fault == nullptr && deadline.has_passed() ? likely : fault;
}

Investigated investigate_beside(std::span<const KnownFault> known, Subject& builds,
                                FailingInput failing, Budget budget) {
  if (budget.shrinking == Shrinking::faithfully) budget.shrinking = Shrinking::nearby;
  if (failing.failure.site.empty() && std::ranges::any_of(known, goes_by_trigger) &&
      budget.shrinking == Shrinking::anywhere)
    budget.shrinking = Shrinking::nearby;
  Investigated result{investigate(builds, std::move(failing), budget)};
  Finding& finding = result.finding;
  result.known = fault_at_the_line_of(known, finding.failure);
  if (result.known != nullptr) return result;
  add_trigger(finding, builds, budget.deadline, known);
  if (!cause_of(finding.failure).has_a_line() && finding.trigger)
    result.known = fault_with(known, finding.failure.kind, *finding.trigger);
  return result;
}

}  // namespace pincheck
