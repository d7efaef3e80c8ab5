// A corpus is a folder of inputs, each named by the hash of its bytes.
#pragma once

#include <string>
#include <vector>

#include "fuzz/campaign/layout.hpp"

namespace pincheck::fuzz {

std::string corpus_name_of(std::string_view bytes);

// False if it was there already.
bool add_to_corpus(const fs::path& corpus, std::string_view bytes);

// Moves a worker's new inputs into the shard's corpus.
void take_in_new_inputs(const ShardFolder& shard, const WorkerFolder& worker, TargetKind target);

// Adds those of the folder's files that no shard has.
void add_starting_inputs(const CampaignFolder& campaign, const ShardFolder& shard,
                         TargetKind target, const fs::path& folder);

// Sets aside the shard's inputs whose bytes no longer match their names.
void set_aside_damaged_inputs(const ShardFolder& shard, const Warn& warn);

// The inputs of all shards, each once.
std::vector<fs::path> all_inputs(const CampaignFolder& campaign, const std::string& corpus);

}  // namespace pincheck::fuzz
