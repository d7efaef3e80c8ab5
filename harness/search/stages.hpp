// How a solution is tested: where its boards come from, and what else is worth saying about it.
#pragma once

#include "harness/search/search.hpp"

namespace pincheck {

// Cheapest first. `regressions` are inputs on which other solutions have failed.
std::vector<Source> solution_stages(std::uint64_t seed, std::vector<Input> regressions);

// Searches those stages. If nothing fails, it adds remarks on the solution's speed against the
// judge's limit, and on its answer for a board with no empty cell.
SearchResult test_solution(Subject& solution, std::vector<Source> stages, Budget budget,
                           Seconds judge_time_limit, std::vector<std::string>& remarks);

// Checks the cases that somebody chose. For a solution, boards with no empty cell are left out.
SearchResult test_given_cases(Subject& subject, const Input& input, const Budget& budget);

}  // namespace pincheck
