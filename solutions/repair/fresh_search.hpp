// The last test of an edited text: it is built and searched as any solution is, sanitizers
// included.
#pragma once

#include "harness/search/search.hpp"
#include "solutions/repair/copies/copier.hpp"
#include "solutions/repair/repair.hpp"

namespace pincheck::repair {

// `failing` is run first, on every build. Throws Deadline::Passed if the site's time does not last
// for a verdict.
SearchResult search_afresh(const Site& site, const Settings& settings, const std::string& text,
                           const Input& failing, std::uint64_t seed);

}  // namespace pincheck::repair
