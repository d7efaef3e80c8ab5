// Cases that somebody chose, as opposed to those that a search draws.
#pragma once

#include "harness/search/search.hpp"

namespace pincheck {

// Cases that somebody chose, on each build in turn. They are tried several times on a process, to
// give a flaky failure a fair chance. A build that is observed gets only a moment, unless it is the
// one that they are known to have failed on.
std::vector<Source> given_cases(const Input& input, Build blamed = Build::optimized);

// Runs them on each build. Boards with no empty cell are left out for a subject that takes only
// legal ones. One that reads files, and passes in the usual layout, also gets them in the layout
// that they came in.
SearchResult test_given_cases(Subject& subject, const Input& input, const Budget& budget,
                              const Layout& layout = {}, Build blamed = Build::optimized);

}  // namespace pincheck
