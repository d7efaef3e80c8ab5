// One run of one shard of a campaign.
#pragma once

#include <functional>
#include <optional>

#include "fuzz/campaign/records.hpp"
#include "fuzz/campaign/triage.hpp"

namespace pincheck::fuzz {

struct CampaignPlan {
  std::string shard_name;
  std::uint64_t seed = 0;
  Seconds time = forever;
  int jobs = 1;
  // The first gets most of the time.
  std::vector<TargetProgram> targets;
  // Has a folder of starting inputs for each target; may be empty.
  fs::path seed_corpus;

  // What the first target tests, for triage, and how a finding in each of its builds is replayed.
  Subject* subject = nullptr;
  std::function<Replay(Build)> replay;

  std::function<void(const fs::path& folder, const Finding&)> on_finding;
  // Called about once a second, after the ledger has been saved.
  std::function<void()> on_tick;
  Warn warn;
};

// Returns when the time is up or on an interrupt, with everything saved; and with the cause, if a
// failure could be neither confirmed nor cleared. Throws UsageError if the
// shard is being run already.
std::optional<std::string> run_campaign(const CampaignFolder& campaign, const CampaignPlan& plan);

}  // namespace pincheck::fuzz
