// A shard's workers start from its own corpus, and from those inputs of other shards that it has
// yet to examine. Pruning examines both, and makes the ones worth keeping its own. So a start takes
// no longer with many shards, or after many merges, than with one.
#pragma once

#include "fuzz/campaign/layout.hpp"

namespace pincheck::fuzz {

// Of other shards; at most a few thousand.
std::vector<fs::path> unexamined_inputs(const CampaignFolder& campaign, const ShardFolder& shard,
                                        TargetKind target);

// Copies the inputs that are worth keeping from a folder's `all` to its `kept`. Gives how many it
// means to have copied, or nothing if it did not finish.
using Distiller = std::function<std::optional<std::size_t>(const fs::path& folder)>;

// Changes nothing unless the distiller's work is whole.
void prune_corpus(const CampaignFolder& campaign, const ShardFolder& shard, TargetKind target,
                  const Distiller& distil);

}  // namespace pincheck::fuzz
