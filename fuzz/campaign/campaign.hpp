// One run of one shard of a campaign.
#pragma once

#include <functional>
#include <optional>

#include "fuzz/campaign/libfuzzer.hpp"
#include "fuzz/campaign/records.hpp"

namespace pincheck::fuzz {

// An input that a worker failed on.
struct Suspicion {
  const TargetProgram& target;
  fs::path file;
  std::string bytes;
  // The target saved it in the judge's format and went on. Otherwise it died of these bytes.
  bool is_survived = false;
  // What the worker printed before it died.
  std::string log;
};

// Whether a stored finding explains a failure already.
using IsKnown = std::function<bool(const Cause&)>;

struct CampaignPlan {
  std::string shard_name;
  std::uint64_t seed = 0;
  Seconds time = forever;
  int jobs = 1;
  // The first gets most of the time.
  std::vector<TargetProgram> targets;
  // Has a folder of starting inputs for each target; may be empty.
  fs::path seed_corpus;

  // Reproduces, minimizes and stores a failure unless it is known. Gives its cause, or nothing if
  // it was no failure after all. Called by one thread at a time.
  std::function<std::optional<Cause>(const Suspicion&, const IsKnown&)> triage;
  // Whether a process died for a reason that lies with the machine and may not recur.
  std::function<bool(const Exit&)> is_false_start;
  // Called about once a second, after the ledger has been saved.
  std::function<void()> on_tick;
  Warn warn;
};

// Returns when the time is up or on an interrupt, with everything saved. Throws UsageError if the
// shard is being run already.
void run_campaign(const CampaignFolder& campaign, const CampaignPlan& plan);

}  // namespace pincheck::fuzz
