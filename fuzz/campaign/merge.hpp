#pragma once

#include <cstddef>
#include <span>

#include "fuzz/campaign/layout.hpp"

namespace pincheck::fuzz {

struct MergeCount {
  std::size_t inputs = 0;
  std::size_t findings = 0;
  std::size_t ledgers = 0;
};

// Copies in what the other campaigns have and this one lacks, so repeating it changes nothing. The
// others are only read, and any of them may be running.
MergeCount merge(const CampaignFolder& into, std::span<const CampaignFolder> others,
                 const Warn& warn);

}  // namespace pincheck::fuzz
