#pragma once

#include "harness/findings/finding.hpp"
#include "harness/search/budget.hpp"
#include "harness/search/check.hpp"

namespace pincheck {

// A slow path of optimized code mostly ends within a moment, and needs a larger board than this.
inline constexpr Seconds moment{0.6};
inline constexpr int max_cheap_size = 24;

// Decides whether a failure may be held against the subject. Only two things can excuse it: a
// time-out may prove to be slowness, and the fast oracle may be the one that is wrong. Not
// recurring excuses nothing else. Updates `failing` if the verdict is a Failure; the tally is what
// a second run compared, if the first had none to finish. A subject that proves slow is waited
// for, unless the input may be skipped.
Checked confirm(Subject& subject, FailingInput& failing, const Budget& budget, bool may_skip);

// Boards of growing size show the subject's pace, which tightens the limits for the input. If one
// of them fails for certain, it gives that.
std::optional<FailingInput> measure_pace(Subject& subject, const Input& input,
                                         const Deadline& deadline);

// Whether it would take long to tell this time-out from slowness.
bool is_slow_to_confirm(Subject& subject, const FailingInput& failing);

// Nobody is accused of a wrong answer on the word of the table engine alone.
bool is_expected_answer_certain(const Subject& subject, const FailingInput& failing);

// An engine is called again and again in one process, so stamps wrap and caches grow. This runs the
// last of the calls afresh, then with ever more of those before it, and at last with all. Gives the
// first of these runs that fails. A time-out counts only if `seen` was one.
std::optional<FailingInput> replay_with_history(Subject& subject, std::span<const Board> calls,
                                                const Failure& seen, const Deadline& deadline);

}  // namespace pincheck
