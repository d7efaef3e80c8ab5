#include "harness/subjects/hang_policy.hpp"

#include <algorithm>

namespace pincheck {
namespace {

constexpr int far_more = 10;

// On a small board, even a tenfold excess is too little work to mean anything.
constexpr Seconds least_suspicion{0.03};
constexpr Seconds least_hang{1};

// With nothing to compare, it may just be slow to begin or on large boards. This is well over what
// the judge allows C for a whole file.
constexpr Seconds least_hang_by_guess{5};

}  // namespace

Seconds suspicious_work(const Estimate& estimate) {
  return least_suspicion + std::min(2 * (estimate.startup + estimate.max_work),
                                    2 * estimate.startup + far_more * estimate.work);
}

Seconds certain_work(const Estimate& estimate) {
  return (estimate.is_guess ? least_hang_by_guess : least_hang) +
         far_more * (estimate.startup + estimate.max_work);
}

Seconds allowed_work(const Estimate& estimate, const Limits& limits) {
  return std::min(limits.work,
                  limits.is_patient ? certain_work(estimate) : suspicious_work(estimate));
}

Verdict verdict_on_stopped_run(const Estimate& estimate, const Limits& limits) {
  const Seconds done = allowed_work(estimate, limits);
  if (done < suspicious_work(estimate))
    return Inconclusive{say("hang.stopped", in_words(done)), true};
  return Failure{.kind = FailureKind::endless_loop,
                 .detail = say(estimate.is_guess ? "hang.unknown" : "hang.unusual", in_words(done)),
                 .is_suspicion = done < certain_work(estimate)};
}

Inconclusive out_of_time() { return {say("undecided.out-of-time"), true}; }

}  // namespace pincheck
