#pragma once

#include "harness/search/search.hpp"

namespace pincheck {

// One test suite, with a failing test case for each finding. Without one it has a single case: a
// pass, an error if there is no verdict, or skipped after an interrupt.
std::string to_junit(const std::string& command, const std::string& subject,
                     const SearchResult& result, Seconds time);

}  // namespace pincheck
