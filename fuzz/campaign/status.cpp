#include "fuzz/campaign/status.hpp"

#include <algorithm>

#include "fuzz/campaign/corpus.hpp"

namespace pincheck::fuzz {
namespace {

std::optional<Ledger> read_ledger_or_warn(const fs::path& file, const Warn& warn) {
  try {
    return read_ledger(file);
  } catch (const Damaged& damage) {
    warn(file.string() + " is damaged (" + damage.what() + ") and is left out");
    return std::nullopt;
  }
}

void count_inputs(const std::vector<fs::path>& files, Status& status) {
  for (const fs::path& file : files) {
    std::error_code pruned;
    const std::uintmax_t bytes = fs::file_size(file, pruned);
    if (pruned) continue;
    ++status.corpus_inputs;
    status.corpus_bytes += bytes;
  }
}

void add_work_in_progress(const ShardFolder& shard, Status& status) {
  for (const WorkerFolder& worker : shard.workers()) {
    for (const TargetKind target : all_target_kinds) {
      count_inputs(entries_of(worker.new_inputs(target)), status);
    }
    status.waiting_failures += worker.count_failures();
  }
  if (!is_locked(shard.lock())) return;
  const std::optional<Ledger> ledger =
      read_ledger_or_warn(shard.ledger(), [](const std::string&) {});
  if (!ledger) return;
  ++status.running_shards;
  status.executions_per_second += ledger->executions_per_second;
  status.seconds_left = std::max(status.seconds_left, ledger->seconds_left);
}

void add_ledger(const Ledger& ledger, Status& status) {
  status.seconds += ledger.seconds;
  for (std::size_t target = 0; target < status.executions.size(); ++target)
    status.executions[target] += ledger.executions[target];
  if (!ledger.coverage.empty() && ledger.coverage.back().features > status.coverage.features)
    status.coverage = ledger.coverage.back();
  for (const auto& hit : ledger.hits) {
    const auto owner = std::ranges::find_if(status.findings, [&](const CountedFinding& counted) {
      return counted.finding.signature.explains(hit.first);
    });
    if (owner != status.findings.end()) owner->hits += hit.second;
  }
}

}  // namespace

Status read_status(const CampaignFolder& campaign, const Warn& warn) {
  Status status{.ledgers = read_ledgers(campaign, warn)};
  for (StoredFinding& finding : read_findings(campaign, warn))
    status.findings.push_back({std::move(finding)});
  for (const Ledger& ledger : status.ledgers) add_ledger(ledger, status);
  for (CountedFinding& counted : status.findings)
    counted.hits = std::max<std::uint64_t>(counted.hits, 1);
  for (const TargetKind target : all_target_kinds)
    count_inputs(all_inputs(campaign, target), status);
  for (const ShardFolder& shard : campaign.shards()) add_work_in_progress(shard, status);
  return status;
}

std::vector<Ledger> read_ledgers(const CampaignFolder& campaign, const Warn& warn) {
  std::vector<Ledger> ledgers;
  for (const ShardFolder& shard : campaign.shards()) {
    std::vector<fs::path> files = entries_of(shard.merged_ledgers());
    files.push_back(shard.ledger());
    for (const fs::path& file : files) {
      std::optional<Ledger> ledger = read_ledger_or_warn(file, warn);
      if (!ledger) continue;
      const auto same = std::ranges::find(ledgers, ledger->id, &Ledger::id);
      if (same == ledgers.end()) {
        ledgers.push_back(*std::move(ledger));
      } else if (ledger->seconds > same->seconds) {
        *same = *std::move(ledger);
      }
    }
  }
  return ledgers;
}

std::vector<StoredFinding> read_findings(const CampaignFolder& campaign, const Warn& warn) {
  std::vector<StoredFinding> findings;
  for (const fs::path& folder : entries_of(campaign.findings())) {
    if (!fs::is_directory(folder)) continue;
    try {
      StoredFinding finding = read_finding(folder);
      if (std::ranges::count(findings, finding.signature, &StoredFinding::signature) == 0)
        findings.push_back(std::move(finding));
    } catch (const Damaged& damage) {
      warn(folder.string() + " is damaged (" + damage.what() + ") and is left out");
    }
  }
  return findings;
}

}  // namespace pincheck::fuzz
