// The search as RapidCheck properties, for a user's test program. RapidCheck draws the seed, and
// each of its tests takes the search a step further.
#pragma once

#include "harness/search/sources/stages.hpp"

namespace pincheck {

// Searches the stages of one property. The build with sanitizers gets some of each one's boards
// too.
SearchResult check_property(std::string_view name, Subject& engine, const StagePlan& plan);

// Tries the user's properties that the engine's builds hold, on the boards of all stages.
SearchResult check_own_properties(Subject& engine, const StagePlan& plan);

}  // namespace pincheck
