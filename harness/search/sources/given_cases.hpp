// Cases that somebody chose, as opposed to those that a search draws.
#pragma once

#include "harness/search/search.hpp"

namespace pincheck {

// Runs them on each build. Boards with no empty cell are left out for a subject that takes only
// legal ones. One that reads files, and passes in the usual layout, also gets them in the layout
// that they came in.
SearchResult test_given_cases(Subject& subject, const Input& input, const Budget& budget,
                              const Layout& layout = {}, Build blamed = Build::optimized);

}  // namespace pincheck
