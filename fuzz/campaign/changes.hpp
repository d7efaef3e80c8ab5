// What has changed in a subject between two runs of a shard.
#pragma once

#include "fuzz/campaign/layout.hpp"
#include "harness/findings/finding.hpp"

namespace pincheck::fuzz {

// Stores what the subject is made of now, as hashes. Gives a sentence on how that differs from what
// the shard's last run had, or nothing if that is not known.
std::optional<std::string> note_the_subject(const ShardFolder& shard, const Origin& origin);

}  // namespace pincheck::fuzz
