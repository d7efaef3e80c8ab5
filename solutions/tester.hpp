#pragma once

#include "harness/search/sources/stages.hpp"
#include "solutions/solution.hpp"

namespace pincheck {

// Searches the stages. If nothing fails, it tells of the solution's speed and its worst case
// against the judge's limits, of stray spaces, and of its answer for a board with no empty cell.
SearchResult test_solution(Solution& solution, const StagePlan& plan, Budget budget,
                           Afterword& afterword);

// The last of those steps alone. A board that fails meanwhile goes into the result.
void time_the_worst_case(Solution& solution, const Records& records, Seconds allowed,
                         const Budget& budget, SearchResult& result, Afterword& afterword);

// How it fails on that text of the cases, if it does, though it is right on the cases.
std::optional<Failure> failure_on_text(Subject& subject, const Input& cases,
                                       const std::string& text, const Deadline& deadline);

// The judge's hidden input may have a space around some N. If the solution breaks on that, this
// says how to mend it.
std::optional<Sentence> warning_of_stray_spaces(Subject& subject, const Deadline& deadline = {});

}  // namespace pincheck
