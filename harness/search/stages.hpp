// How a solution is tested: where its boards come from.
#pragma once

#include "harness/search/search.hpp"

namespace pincheck {

// Cheapest first. `regressions` are inputs on which other solutions have failed, and `literals` the
// numbers in this one's source. They share state, and so are for one job.
std::vector<Source> solution_stages(std::uint64_t seed, std::vector<Input> regressions,
                                    const std::set<int>& literals = {});

}  // namespace pincheck
