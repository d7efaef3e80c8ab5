// The search as RapidCheck properties, for a user's test program.
#pragma once

#include "harness/search/sources/stages.hpp"

namespace pincheck {

// Searches the stages of one property. RapidCheck draws the seed, and each of its tests takes the
// search a step further. With sanitizers, their build gets some of every stage's boards too.
SearchResult check_property(std::string_view name, Subject& engine, StagePlan plan,
                            bool with_sanitizers);

}  // namespace pincheck
