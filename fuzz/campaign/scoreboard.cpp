#include "fuzz/campaign/scoreboard.hpp"

#include <random>

#include "support/hash.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {

Scoreboard::Scoreboard(ShardFolder shard, const Warn& warn) : shard_(std::move(shard)) {
  std::random_device entropy;
  ledger_.shard_id = ledger_.id = hex_digits(scramble(entropy()) ^ entropy(), 16);
  try {
    if (const std::optional<Ledger> last = read_ledger(shard_.ledger())) {
      write_ledger(shard_.other_ledger(last->id), *last);
      ledger_.shard_id = last->shard_id;
      ledger_.runs = last->runs;
      last_new_feature_ = -last->seconds_since_new_feature.value_or(0);
      if (!last->coverage.empty()) latest_ = last->coverage.back();
    }
  } catch (const Damaged& damage) {
    shard_.set_aside(shard_.ledger(), damage.what(), warn);
  }
  run_number_ = ++ledger_.runs;
  seconds_before_ = latest_.seconds;
}

std::uint64_t Scoreboard::executions(TargetKind target) {
  const std::lock_guard lock(mutex_);
  return ledger_.executions[static_cast<int>(target)];
}

Reach Scoreboard::reach() {
  const std::lock_guard lock(mutex_);
  return ledger_.extent.reach;
}

void Scoreboard::add_executions(TargetKind target, std::uint64_t more) {
  const std::lock_guard lock(mutex_);
  ledger_.executions[static_cast<int>(target)] += more;
}

void Scoreboard::add_hits(const Signature& signature, const Hits& more) {
  const std::lock_guard lock(mutex_);
  ledger_.hits[signature] += more;
}

void Scoreboard::add_progress(Seconds more_cpu, const Extent& extent) {
  const std::lock_guard lock(mutex_);
  ledger_.cpu_seconds += more_cpu.count();
  ledger_.extent += extent;
}

void Scoreboard::note_coverage(int edges, int features, bool has_new_feature) {
  const std::lock_guard lock(mutex_);
  if (has_new_feature) last_new_feature_ = timer_.elapsed().count();
  latest_.edges = std::max(latest_.edges, edges);
  latest_.features = std::max(latest_.features, features);
}

void Scoreboard::save(Seconds time_left) {
  const std::lock_guard lock(mutex_);
  const double elapsed = timer_.elapsed().count();
  ledger_.seconds = elapsed;
  latest_.seconds = seconds_before_ + elapsed;
  ledger_.seconds_since_new_feature = elapsed - last_new_feature_;
  ledger_.executions_per_second = ledger_.total_executions() / elapsed;
  ledger_.seconds_left = time_left == forever ? std::nullopt : std::optional(time_left.count());

  // Samples lie at least 3% apart in time, so a year's history is a few hundred of them.
  std::vector<CoverageSample>& samples = ledger_.coverage;
  if (samples.size() >= 2 && samples.back().seconds < 1.03 * samples[samples.size() - 2].seconds)
    samples.pop_back();
  samples.push_back(latest_);
  write_ledger(shard_.ledger(), ledger_);
}

}  // namespace pincheck::fuzz
