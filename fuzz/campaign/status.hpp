// A campaign as a whole, read from its folder without disturbing any run.
#pragma once

#include <vector>

#include "fuzz/campaign/records.hpp"
#include "harness/findings/store.hpp"

namespace pincheck::fuzz {

struct CountedFinding {
  StoredFinding finding;
  Hits hits;
};

struct ShardStatus {
  Ledger latest;
  bool is_running = false;
  // Of all its runs. The samples lie further apart as time goes on.
  double seconds = 0;
  std::uint64_t executions = 0;
  std::vector<CoverageSample> history;
  // Unknown for a shard that a merge has brought.
  std::optional<fs::path> folder;
  std::size_t waiting_failures = 0;
  std::size_t damaged_files = 0;
};

struct Status {
  std::optional<NamedSubject> subject;
  std::vector<ShardStatus> shards;
  int running_shards = 0;
  std::optional<double> seconds_left;
  double executions_per_second = 0;
  double seconds = 0;
  double cpu_seconds = 0;
  std::array<std::uint64_t, 2> executions{};
  Extent extent;

  // These are of the subject's version that the latest run had, since no other says anything of it.
  std::string version;
  // Of the shard that has covered most.
  CoverageSample coverage;
  std::optional<double> seconds_since_new_feature;
  std::optional<Seconds> time_to_next_feature;
  // Nothing if the runs were of an earlier release.
  std::optional<Extent> tested;
  std::optional<SlowestBoard> slowest;

  std::size_t corpus_inputs = 0;
  std::uint64_t corpus_bytes = 0;
  // Saved by a worker, and not yet triaged.
  std::size_t waiting_failures = 0;
  std::size_t damaged_findings = 0;
  // One for each fault, though shards that met it at the same moment may each have stored one.
  std::vector<CountedFinding> findings;

  std::uint64_t total_executions() const { return executions[0] + executions[1]; }
  std::size_t open_findings() const;
  // The baseline of a shard's last run excuses it.
  bool is_known(const StoredFinding& finding) const;
};

Status read_status(const CampaignFolder& campaign, const Warn& warn);

// Each run's ledger once: the most advanced copy. Earlier runs of a shard come first.
std::vector<Ledger> read_ledgers(const CampaignFolder& campaign, const Warn& warn);

// Both are open, and of one fault in one subject.
bool are_copies(const StoredFinding& one, const StoredFinding& other);

}  // namespace pincheck::fuzz
