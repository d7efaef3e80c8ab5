// From a finding to its cause: the rules that are broken, the game that goes wrong, the known fault
// that the subject is like, and what matters in the input.
#pragma once

#include "harness/findings/finding.hpp"

namespace pincheck {

// Fills in its explanation. It cannot fail: after an interrupt or an error it leaves what it has.
void explain(Finding& finding, Subject& builds, const Deadline& deadline);

}  // namespace pincheck
