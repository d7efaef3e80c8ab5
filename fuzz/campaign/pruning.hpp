#pragma once

#include "fuzz/campaign/layout.hpp"

namespace pincheck::fuzz {

// Copies the inputs that are worth keeping from a folder's `all` to its `kept`. Gives how many it
// means to have copied, or nothing if it did not finish.
using Distiller = std::function<std::optional<std::size_t>(const fs::path& folder)>;

// Removes the shard's inputs that the distiller leaves out; none, unless its work is whole.
void prune_corpus(const ShardFolder& shard, TargetKind target, const Distiller& distil);

}  // namespace pincheck::fuzz
