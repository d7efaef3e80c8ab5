// What `test`, `minimize` and `recheck` share: a solution named by SOURCE or by the words after
// "--".
#pragma once

#include "cli/conclusion.hpp"
#include "harness/subjects/source/solution.hpp"

namespace pincheck::cli {

// Null if neither is given. Throws UsageError if both are.
std::unique_ptr<Solution> build_solution(const Options& options);

// For as long as the solution lives.
OriginOf origin_of(const Solution& solution, const Options& options);

// Adds the remarks on the solution to its findings.
Conclusion conclusion_on_solution(std::string command, Solution& solution, SearchResult result,
                                  const Options& options);

}  // namespace pincheck::cli
