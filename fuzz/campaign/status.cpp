#include "fuzz/campaign/status.hpp"

#include <algorithm>

#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/forecast.hpp"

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
  std::size_t waiting = 0;
  for (const WorkerFolder& worker : shard.workers()) {
    for (const TargetKind target : all_target_kinds) {
      count_inputs(files_in(worker.new_inputs(target)), status);
    }
    waiting += worker.count_failures();
  }
  status.waiting_failures += waiting;
  const std::optional<Ledger> ledger = read_ledger_or_warn(shard.ledger(), ignore_warning);
  for (ShardStatus& listed : status.shards) {
    if (!ledger || listed.latest.shard_id != ledger->shard_id) continue;
    listed.folder = shard.root;
    listed.is_running = is_locked(shard.lock());
    listed.waiting_failures = waiting;
    listed.damaged_files = entries_of(shard.damaged()).size();
    if (!listed.is_running) continue;
    ++status.running_shards;
    status.executions_per_second += ledger->executions_per_second;
    status.seconds_left = std::max(status.seconds_left, ledger->seconds_left);
  }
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
  for (const auto& [signature, hits] : ledger.hits) {
    if (CountedFinding* owner = owner_of(signature, status.findings)) owner->hits += hits;
  }
  if (ledger.version != status.version) return;
  if (!ledger.coverage.empty() && ledger.coverage.back().features > status.coverage.features)
    status.coverage = ledger.coverage.back();
  if (!ledger.version.empty()) status.tested = status.tested.value_or(Extent{}) += ledger.extent;
}

// The ledgers of a shard come in the order of its runs.
std::vector<ShardStatus> shards_of(std::vector<Ledger> ledgers) {
  std::map<std::string, ShardStatus> by_id;
  for (Ledger& ledger : ledgers) {
    ShardStatus& shard = by_id[ledger.shard_id];
    shard.seconds += ledger.seconds;
    shard.executions += ledger.total_executions();
    for (const CoverageSample& sample : ledger.coverage) add_sample(shard.history, sample);
    shard.latest = std::move(ledger);
  }
  std::vector<ShardStatus> shards;
  shards.reserve(by_id.size());
  for (auto& [id, shard] : by_id) shards.push_back(std::move(shard));
  std::ranges::sort(shards, {}, [](const ShardStatus& shard) {
    return std::pair(shard.latest.shard_name.size(), shard.latest.shard_name);
  });
  return shards;
}

void add_latest_runs(Status& status) {
  std::vector<const Ledger*> current;
  for (const ShardStatus& shard : status.shards) {
    const Ledger& ledger = shard.latest;
    if (ledger.version != status.version) continue;
    if (ledger.slowest && (!status.slowest || ledger.slowest->work > status.slowest->work))
      status.slowest = ledger.slowest;
    // The clock of a shard that has stopped stands still.
    if (status.running_shards > 0 && !shard.is_running) continue;
    current.push_back(&ledger);
    std::optional<double>& least = status.seconds_since_new_feature;
    if (const std::optional<double> seconds = ledger.seconds_since_new_feature)
      least = std::min(*seconds, least.value_or(*seconds));
  }
  status.time_to_next_feature = time_to_next_feature(current);
}

}  // namespace

std::size_t Status::open_findings() const {
  return std::ranges::count_if(
      findings, [](const CountedFinding& counted) { return !counted.finding.state.is_fixed; });
}

bool Status::is_known(const StoredFinding& finding) const {
  return !finding.state.is_fixed && std::ranges::any_of(shards, [&](const ShardStatus& shard) {
    const Ledger& run = shard.latest;
    return run.version == version && run.result && run.result->known.contains(finding.name());
  });
}

Status read_status(const CampaignFolder& campaign, const Warn& warn) {
  Status status{.subject = read_subject(campaign)};
  const auto leave_out = [&](const std::string& damage) {
    ++status.damaged_findings;
    warn(damage);
  };
  for (StoredFinding& finding : findings_in(campaign.findings(), leave_out)) {
    const auto is_copy = [&](const CountedFinding& listed) {
      return are_copies(listed.finding, finding);
    };
    if (std::ranges::none_of(status.findings, is_copy))
      status.findings.push_back({std::move(finding)});
  }
  std::vector<Ledger> ledgers = read_ledgers(campaign, warn);
  if (!ledgers.empty())
    status.version = std::ranges::max_element(ledgers, {}, &Ledger::began)->version;
  for (const Ledger& ledger : ledgers) add_ledger(ledger, status);
  status.shards = shards_of(std::move(ledgers));
  for (CountedFinding& counted : status.findings)
    counted.hits.count = std::max<std::uint64_t>(counted.hits.count, 1);
  for (const std::string corpus : all_corpora) count_inputs(all_inputs(campaign, corpus), status);
  for (const ShardFolder& shard : campaign.shards()) add_work_in_progress(shard, status);
  add_latest_runs(status);
  return status;
}

std::vector<Ledger> read_ledgers(const CampaignFolder& campaign, const Warn& warn) {
  std::map<std::pair<int, std::string>, Ledger> by_run;
  for (const ShardFolder& shard : campaign.shards()) {
    std::vector<fs::path> files = files_in(shard.other_ledgers());
    files.push_back(shard.ledger());
    for (const fs::path& file : files) {
      std::optional<Ledger> ledger = read_ledger_or_warn(file, warn);
      if (!ledger) continue;
      Ledger& kept = by_run[{ledger->runs, ledger->id}];
      if (kept.id.empty() || ledger->seconds > kept.seconds) kept = *std::move(ledger);
    }
  }
  std::vector<Ledger> ledgers;
  ledgers.reserve(by_run.size());
  for (auto& [run, ledger] : by_run) ledgers.push_back(std::move(ledger));
  return ledgers;
}

bool are_copies(const StoredFinding& one, const StoredFinding& other) {
  // A copy is left out, so this asks more than triage does: each must have what the other needs.
  return one.subject == other.subject && !one.state.is_fixed && !other.state.is_fixed &&
         one.fault().explains(other.fault()) && other.fault().explains(one.fault());
}

}  // namespace pincheck::fuzz
