#pragma once

#include "harness/search/search.hpp"
#include "harness/subjects/source/solution.hpp"

namespace pincheck {

// Searches the stages. If nothing fails, it adds remarks on the solution's speed against the
// judge's limit, and on its answer for a board with no empty cell.
SearchResult test_solution(Solution& solution, std::vector<Source> stages, Budget budget,
                           std::vector<std::string>& remarks);

// Whether a search of the stages ended too soon for its pass to mean much.
bool has_tried_too_little(const SearchResult& result);

}  // namespace pincheck
