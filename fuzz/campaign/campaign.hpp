// One run of one shard of a campaign.
#pragma once

#include <optional>

#include "fuzz/campaign/plan.hpp"
#include "fuzz/campaign/records.hpp"

namespace pincheck::fuzz {

// Throws UsageError if the shard is being run already.
Descriptor lock_shard(const CampaignFolder& campaign, const std::string& shard_name);

// What this run adds to the findings. Earlier runs may have been of other code.
struct CampaignEnd : RunResult {
  Reach reach;
  Afterword afterword;
};

// For the holder of the shard's lock. Returns when the time is up, when all is quiet or on an
// interrupt, with everything saved.
CampaignEnd run_campaign(const CampaignFolder& campaign, const CampaignPlan& plan);

}  // namespace pincheck::fuzz
