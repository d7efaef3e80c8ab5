// Cases that somebody chose, as opposed to those that a search draws.
#pragma once

#include "harness/search/search.hpp"

namespace pincheck {

// Runs them on each build. For a solution, boards with no empty cell are left out. One that passes
// in the layout of the judge's sample also gets them in the layout that they came in.
SearchResult test_given_cases(Subject& subject, const Input& input, const Budget& budget,
                              const Layout& layout = {});

// How a solution fails on that text of the cases, if it does, though it is right on the cases.
std::optional<Failure> failure_on_text(Subject& subject, const Input& cases,
                                       const std::string& text);

}  // namespace pincheck
