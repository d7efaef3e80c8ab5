// Subject × failing input → the simplest input that fails the same way.
#pragma once

#include <deque>

#include "harness/findings/finding.hpp"
#include "harness/search/budget.hpp"
#include "harness/search/check.hpp"

namespace pincheck {

struct Minimized {
  // Some earlier bests, ending in the result.
  std::deque<FailingInput> history;
  Minimality minimality;
  std::uint64_t calls = 0;
};

// One run on such an input may take all the time that there is.
bool is_huge(const Input& input);

// The options under which the failure shows soonest, with a margin if it is a stack overflow.
CheckOptions cheapest_check_that_fails(Subject& subject, const FailingInput& failing,
                                       const Deadline& deadline);

// A flaky failure gets several chances on each candidate. On an interrupt or at the end of the
// budget, it gives the best so far.
Minimized minimize(Subject& subject, const FailingInput& failing, const CheckOptions& options,
                   Repeats repeats, const Budget& budget);

// In place and without the dear passes, for that much of the subject's work.
void shrink_quickly(Subject& subject, FailingInput& failing, const Budget& budget, Seconds work);

}  // namespace pincheck
