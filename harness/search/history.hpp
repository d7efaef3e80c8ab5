// An engine is called again and again in one process, so stamps wrap and caches grow. What it did
// before a failure is part of the input.
#pragma once

#include "harness/findings/finding.hpp"

namespace pincheck {

// Runs the last of the calls afresh, then with ever more of those before it, and at last with all.
// Gives the first of these runs that fails. A time-out counts only if `seen` was one.
std::optional<FailingInput> replay_with_history(Subject& subject, std::span<const Board> calls,
                                                const Failure& seen, const Deadline& deadline);

}  // namespace pincheck
