// A campaign as a whole, read from its folder without disturbing any run.
#pragma once

#include <vector>

#include "fuzz/campaign/records.hpp"

namespace pincheck::fuzz {

struct CountedFinding {
  StoredFinding finding;
  std::uint64_t hits = 0;
};

struct Status {
  std::vector<Ledger> ledgers;
  int running_shards = 0;
  std::optional<double> seconds_left;
  double executions_per_second = 0;
  double seconds = 0;
  std::array<std::uint64_t, 2> executions{};
  // Of the shard that has covered most.
  CoverageSample coverage;
  std::size_t corpus_inputs = 0;
  std::uint64_t corpus_bytes = 0;
  // Saved by a worker, and not yet triaged.
  std::size_t waiting_failures = 0;
  std::vector<CountedFinding> findings;

  std::uint64_t total_executions() const { return executions[0] + executions[1]; }
};

Status read_status(const CampaignFolder& campaign, const Warn& warn);

// Each shard's ledger once: the most advanced copy, whether its own or a merged one.
std::vector<Ledger> read_ledgers(const CampaignFolder& campaign, const Warn& warn);

// One for each cause, though shards that met it at the same moment may each have stored one.
std::vector<StoredFinding> read_findings(const CampaignFolder& campaign, const Warn& warn);

}  // namespace pincheck::fuzz
