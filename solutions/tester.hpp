#pragma once

#include "harness/search/search.hpp"
#include "solutions/solution.hpp"

namespace pincheck {

// Searches the stages. If nothing fails, it adds remarks on the solution's speed against the
// judge's limit, on stray spaces, and on its answer for a board with no empty cell.
SearchResult test_solution(Solution& solution, std::vector<Source> stages, Budget budget,
                           Sentences& remarks);

// How it fails on that text of the cases, if it does, though it is right on the cases.
std::optional<Failure> failure_on_text(Subject& subject, const Input& cases,
                                       const std::string& text, const Deadline& deadline);

// The judge's hidden input may have a space around some N. If the solution breaks on that, this
// says how to mend it.
std::optional<Sentence> warning_of_stray_spaces(Subject& subject, const Deadline& deadline = {});

}  // namespace pincheck
