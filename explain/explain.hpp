// From a finding to its cause: the rules that are broken, the game that goes wrong, and the known
// fault that the subject is like.
#pragma once

#include <functional>

#include "harness/findings/finding.hpp"

namespace pincheck {

// Fills in its explanation. It cannot fail: after an interrupt or an error it leaves what it has.
// The comparison with known faults takes longest and says least, so `on_rules` hears when all else
// is there.
void explain(Finding& finding, Subject& builds, const Deadline& deadline = {},
             const std::function<void()>& on_rules = {});

}  // namespace pincheck
