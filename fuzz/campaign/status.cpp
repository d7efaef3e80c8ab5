#include "fuzz/campaign/status.hpp"

#include <algorithm>

#include "fuzz/campaign/corpus.hpp"

namespace pincheck::fuzz {
namespace {

std::optional<Ledger> read_ledger_or_warn(const fs::path& file, const Warn& warn) {
  try {
    return read_ledger(file);
  } catch (const Damaged& damage) {
    warn(damage.leaving_out(file));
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
      count_inputs(files_in(worker.new_inputs(target)), status);
    }
    status.waiting_failures += worker.count_failures();
  }
  if (!is_locked(shard.lock())) return;
  const std::optional<Ledger> ledger = read_ledger_or_warn(shard.ledger(), ignore_warning);
  if (!ledger) return;
  ++status.running_shards;
  status.executions_per_second += ledger->executions_per_second;
  status.seconds_left = std::max(status.seconds_left, ledger->seconds_left);
}

// Hits whose finding was left out as a copy go to the first that explains them. So do those of the
// first release, but never to a later finding.
CountedFinding* owner_of(const Signature& hits, std::vector<CountedFinding>& findings) {
  CountedFinding* owner = nullptr;
  for (CountedFinding& counted : findings) {
    const StoredFinding& finding = counted.finding;
    if (finding.name() == hits.finding) return &counted;
    if (owner == nullptr && finding.subject == hits.subject &&
        finding.fault().explains({.cause = hits.cause}) &&
        !(hits.finding.empty() && finding.origin))
      owner = &counted;
  }
  return owner;
}

void add_ledger(const Ledger& ledger, Status& status) {
  status.seconds += ledger.seconds;
  status.cpu_seconds += ledger.cpu_seconds;
  status.extent += ledger.extent;
  for (std::size_t target = 0; target < status.executions.size(); ++target)
    status.executions[target] += ledger.executions[target];
  if (!ledger.coverage.empty() && ledger.coverage.back().features > status.coverage.features)
    status.coverage = ledger.coverage.back();
  for (const auto& [signature, hits] : ledger.hits) {
    if (CountedFinding* owner = owner_of(signature, status.findings)) owner->hits += hits;
  }
}

void add_latest_runs(const std::vector<Ledger>& ledgers, Status& status) {
  std::map<std::string, const Ledger*> latest;
  for (const Ledger& ledger : ledgers) {
    const Ledger*& of_shard = latest[ledger.shard_id];
    if (of_shard == nullptr || ledger.runs > of_shard->runs) of_shard = &ledger;
  }
  status.shards = latest.size();
  std::optional<double>& least = status.seconds_since_new_feature;
  for (const auto& [id, ledger] : latest) {
    if (const std::optional<double> seconds = ledger->seconds_since_new_feature)
      least = std::min(*seconds, least.value_or(*seconds));
  }
}

}  // namespace

std::size_t Status::open_findings() const {
  return std::ranges::count_if(
      findings, [](const CountedFinding& counted) { return !counted.finding.state.is_fixed; });
}

Status read_status(const CampaignFolder& campaign, const Warn& warn) {
  Status status{.subject = read_subject(campaign)};
  for (StoredFinding& finding : findings_in(campaign.findings(), warn)) {
    const auto is_copy = [&](const CountedFinding& listed) {
      return are_copies(listed.finding, finding);
    };
    if (std::ranges::none_of(status.findings, is_copy))
      status.findings.push_back({std::move(finding)});
  }
  const std::vector<Ledger> ledgers = read_ledgers(campaign, warn);
  for (const Ledger& ledger : ledgers) add_ledger(ledger, status);
  add_latest_runs(ledgers, status);
  for (CountedFinding& counted : status.findings)
    counted.hits.count = std::max<std::uint64_t>(counted.hits.count, 1);
  for (const TargetKind target : all_target_kinds)
    count_inputs(all_inputs(campaign, target), status);
  for (const ShardFolder& shard : campaign.shards()) add_work_in_progress(shard, status);
  return status;
}

std::vector<Ledger> read_ledgers(const CampaignFolder& campaign, const Warn& warn) {
  std::vector<Ledger> ledgers;
  for (const ShardFolder& shard : campaign.shards()) {
    std::vector<fs::path> files = files_in(shard.other_ledgers());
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

bool are_copies(const StoredFinding& one, const StoredFinding& other) {
  // A copy is left out, so this asks more than triage does: each must have what the other needs.
  return one.subject == other.subject && !one.state.is_fixed && !other.state.is_fixed &&
         one.fault().explains(other.fault()) && other.fault().explains(one.fault());
}

}  // namespace pincheck::fuzz
