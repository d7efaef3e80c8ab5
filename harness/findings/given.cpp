#include "harness/findings/given.hpp"

#include <fmt/format.h>
#include "harness/findings/investigate.hpp"
#include "harness/findings/same_fault.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

// Shares of the time for minimizing.
constexpr double share_for_descending = 0.4;
constexpr double share_for_anywhere = 0.45;
constexpr double share_for_nearby = 0.15;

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
  // The sanitizers' line may have taken the place of the first sign before.
  if (further.remarks.empty()) further.remarks = own.remarks;
  return further;
}

bool has_kept_the_fault(Subject& builds, Finding& own, const Finding& further,
                        const Deadline& deadline) {
  bool is_same = further.input == own.input || cause_of(own.failure).has_a_line();
  if (!is_same && further.build == own.build)
    add_to(own,
           [&] { is_same = have_one_fault(*builds.build(own.build), own, further, deadline); });
  return is_same;
}

}  // namespace

std::vector<Finding> investigate_given(Subject& builds, FailingInput failing,
                                       const Budget& budget) {
  if (!budget.minimizing) return {investigate(builds, std::move(failing), budget)};
  // A line of source keeps a fault by itself.
  if (cause_of(failing.failure).has_a_line() || !shows_answers(failing.build))
    return {investigate(builds, std::move(failing), part_of(budget, Shrinking::anywhere, 1))};

  Finding own = investigate(builds, std::move(failing),
                            part_of(budget, Shrinking::faithfully, share_for_descending));
  if (interrupted()) return {own};
  Finding other = continued(builds, own, part_of(budget, Shrinking::anywhere, share_for_anywhere));
  if (has_kept_the_fault(builds, own, other, budget.deadline)) return {other};
  if (interrupted()) return {own};

  own.calls = other.calls;
  own.time = other.time;
  const Finding nearby =
      continued(builds, own, part_of(budget, Shrinking::nearby, share_for_nearby));
  if (nearby.failure.kind == own.failure.kind && nearby.input != other.input &&
      has_kept_the_fault(builds, own, nearby, budget.deadline))
    own = nearby;
  own.minimality.claim = Minimality::Claim::kept_fault;
  other.original = other.input;
  other.has_turned_up = true;
  other.remarks.push_back(say("remark.turned-up"));
  return {own, other};
}

}  // namespace pincheck
