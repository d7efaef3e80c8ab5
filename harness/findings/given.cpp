#include "harness/findings/given.hpp"

#include <fmt/format.h>
#include "harness/findings/investigate.hpp"
#include "harness/findings/same_fault.hpp"
#include "harness/minimize/order.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

// Shares of the time for minimizing.
constexpr double share_for_anywhere = 0.55;
constexpr double share_for_descending = 0.3;
constexpr double share_for_going_on = 0.15;
constexpr double share_for_comparing = 0.1;

Budget part_of(Budget budget, Shrinking shrinking, double share) {
  budget.shrinking = shrinking;
  *budget.minimizing *= share;
  budget.minimizing_work *= share;
  return budget;
}

// Takes it further with less care, and so perhaps to another fault.
Finding continued(Subject& builds, const Finding& own, const Budget& budget) {
  FailingInput failing = own;
  failing.rejected.reset();
  Finding further = investigate(builds, std::move(failing), budget);
  // No other remark holds for another input.
  const Sentence first_sign = say("remark.first-sign");
  if (std::ranges::count(own.remarks, first_sign) > 0) further.remarks.push_back(first_sign);
  return further;
}

// False if the comparison is cut short.
bool holds(Finding& finding, const std::function<bool()>& comparison) {
  bool is_so = false;
  add_to(finding, [&] { is_so = comparison(); });
  return is_so;
}

// A regular board owes nothing to the input, so only a threshold that they share can tie the two.
bool is_regular(const Finding& finding) {
  return finding.minimality.claim == Minimality::Claim::at_threshold;
}

FaultComparison comparison_with(const Finding& smaller, Subject& subject, const Budget& budget) {
  return {subject, smaller, share_for_comparing * budget.work_for_minimizing(), budget.deadline};
}

bool is_plainly_the_same(Subject& subject, const FailingInput& one, const Finding& smaller,
                         const Budget& budget) {
  FaultComparison comparison = comparison_with(smaller, subject, budget);
  return comparison.is_foretold(one) ||
         (is_regular(smaller) && comparison.shares_its_threshold(one));
}

bool has_kept_the_fault(Subject& builds, Finding& own, const Finding& further,
                        const Budget& budget) {
  if (further.input == own.input) return true;
  if (further.build != own.build) return false;
  if (cause_of(own.failure).has_a_line()) return fails_the_same_way(own.failure, further.failure);
  return holds(own, [&] {
    Subject& subject = *builds.build(own.build);
    return is_regular(further) ? is_plainly_the_same(subject, own, further, budget)
                               : comparison_with(further, subject, budget).is_the_same(own);
  });
}

}  // namespace

std::vector<Finding> investigate_given(Subject& builds, const FailingInput& failing,
                                       const Budget& budget) {
  if (!budget.minimizing) return {investigate(builds, failing, budget)};
  // A line of source keeps a fault by itself.
  if (cause_of(failing.failure).has_a_line() || !shows_answers(failing.build))
    return {investigate(builds, failing, part_of(budget, Shrinking::anywhere, 1))};

  Finding other =
      investigate(builds, failing, part_of(budget, Shrinking::anywhere, share_for_anywhere));
  const auto is_settled = [&] {
    return is_plainly_the_same(*builds.build(failing.build), failing, other, budget);
  };
  if (other.input == failing.input || (other.build == failing.build && holds(other, is_settled)))
    return {other};
  if (interrupted()) {
    other.remarks.push_back(say("remark.not-compared"));
    return {other};
  }

  // No experiment can tell flaky faults apart, so those only have things taken away.
  const bool is_flaky = other.repeats.is_flaky();
  FailingInput given = failing;
  given.calls = other.calls;
  given.time = other.time;
  Finding own = investigate(
      builds, given,
      part_of(budget, is_flaky ? Shrinking::nearby : Shrinking::faithfully, share_for_descending));
  if (is_flaky) return {own};
  if (is_simpler(own.input, other.input))
    other = continued(builds, own, part_of(budget, Shrinking::anywhere, share_for_going_on));
  other.calls = std::max(other.calls, own.calls);
  other.time = std::max(other.time, own.time);
  if (has_kept_the_fault(builds, own, other, budget)) return {other};
  if (other.failure.kind == own.failure.kind && is_as_small(own.input, other.input)) {
    own.minimality = other.minimality;
    return {own};
  }
  if (!interrupted()) {
    const Finding nearby =
        continued(builds, own, part_of(budget, Shrinking::nearby_or_regular, share_for_going_on));
    if (nearby.input != other.input && has_kept_the_fault(builds, own, nearby, budget))
      own = nearby;
  }
  own.minimality.claim = Minimality::Claim::kept_fault;
  other.original = other.input;
  other.has_turned_up = true;
  other.remarks.push_back(say("remark.turned-up"));
  return {own, other};
}

}  // namespace pincheck
