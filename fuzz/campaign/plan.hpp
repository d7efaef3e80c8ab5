#pragma once

#include "fuzz/campaign/libfuzzer.hpp"
#include "fuzz/campaign/records.hpp"
#include "harness/search/baseline.hpp"
#include "harness/search/sources/stages.hpp"
#include "harness/search/timing.hpp"

namespace pincheck::fuzz {

// What one run of one shard is to do.
struct CampaignPlan {
  std::string shard_name;
  std::uint64_t seed = 0;
  Seconds time = forever;
  // It ends early once no shard has found anything new for that long.
  Seconds until_quiet = forever;
  int jobs = 1;
  bool stops_at_a_finding = false;
  // The first is the subject's, and gets most of the time.
  std::vector<TargetProgram> targets;
  // Has a folder of starting inputs for each target.
  fs::path seed_corpus;
  // The user's own, as inputs of the differential target.
  std::vector<std::string> seed_inputs;

  // What the first target tests, for triage; and one more of it for each worker's search.
  Subject* subject = nullptr;
  Origin origin;
  std::function<std::shared_ptr<Subject>()> another_subject;
  // With a baseline, those subjects show only new faults. They put the others here, and the last
  // shows all.
  std::shared_ptr<OldFailures> old_failures;
  Subject* with_old_faults = nullptr;
  // Each search has a seed of its own.
  StagePlan stages;
  decltype(Budget::on_finding) explain;
  // For a pass: measures the subject on the boards that hold those records. What fails goes into
  // the result.
  std::function<void(const Records&, const Budget&, SearchResult&, Afterword&)> add_afterword;

  // Hears of findings that are new, fixed or reopened.
  Warn tell;
  // Called about once a second, after the ledger has been saved.
  std::function<void()> on_tick;
  Warn warn;

  std::string version() const { return version_of(targets.front().subject, origin); }
};

}  // namespace pincheck::fuzz
