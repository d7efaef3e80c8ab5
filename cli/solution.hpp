// What `test`, `minimize` and `recheck` share: a solution named by SOURCE or by the words after
// "--".
#pragma once

#include "cli/board_file.hpp"
#include "cli/conclusion.hpp"
#include "solutions/solution.hpp"

namespace pincheck::cli {

// Null if neither is given. Throws UsageError if both are.
std::unique_ptr<Solution> build_solution(const Options& options);

Origin origin_of(const Solution& solution, const Options& options);

// For cases that it has passed. A file with blank lines, say, is no input of the judge's, but one
// that its author sees the solution fail on must not pass without a word.
void warn_if_only_the_text_fails(Subject& subject, const GivenFile& given,
                                 const Deadline& deadline = {});

// Also says where in its source a finding spins or recurses. It is for as long as the solution
// lives.
decltype(Budget::on_finding) explainer_of(const Solution& solution);

// Adds the remarks on the solution to its findings.
Conclusion conclusion_on_solution(Solution& solution, SearchResult result, const Options& options);

}  // namespace pincheck::cli
