// When a run is a hang: when it has done far more work than the same subject needed for comparable
// games. Nothing else in pincheck decides that.
#pragma once

#include "harness/subjects/subject.hpp"

namespace pincheck {

// Past this a hang is suspected. That is cheap to find out, and enough to steer a search or a
// minimizer, but it is never reported.
Seconds suspicious_work(const Estimate& estimate);

// Past this it is a hang.
Seconds certain_work(const Estimate& estimate);

// After how much work a run is stopped, and what it means if it is.
Seconds allowed_work(const Estimate& estimate, const Limits& limits);
Verdict verdict_on_stopped_run(const Estimate& estimate, const Limits& limits);

// The verdict on a run that the deadline cut short.
Inconclusive out_of_time();

}  // namespace pincheck
