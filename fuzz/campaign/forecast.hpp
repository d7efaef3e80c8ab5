// How long a campaign is likely to take for its next new feature.
#pragma once

#include <optional>
#include <span>

#include "fuzz/campaign/records.hpp"

namespace pincheck::fuzz {

// Notes one at that time of the shard's, and forgets those that no forecast needs.
void add_discovery(std::vector<double>& discoveries, double seconds);

// The median wait while all those shards run, from the latest ledger of each. Nothing until one has
// made a few discoveries.
std::optional<Seconds> time_to_next_feature(std::span<const Ledger* const> shards);

}  // namespace pincheck::fuzz
