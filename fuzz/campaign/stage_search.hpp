// The part of a worker's round that goes to the search which every door has. It runs the builds
// without sanitizers, and so holds the subject to the judge's stack and memory.
#pragma once

#include "fuzz/campaign/triager.hpp"

namespace pincheck::fuzz {

// Ends early at a new failure, which it hands to the triager, or once `should_stop` says so.
void search_the_stages(const CampaignPlan& plan, Subject& subject, std::uint64_t seed, Seconds time,
                       Triager& triager, Scoreboard& scoreboard,
                       const std::function<bool()>& should_stop);

}  // namespace pincheck::fuzz
