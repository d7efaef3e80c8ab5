#include "fuzz/campaign/scoreboard.hpp"

#include <random>

#include "support/hash.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {

Scoreboard::Scoreboard(ShardFolder shard, const Warn& warn) : shard_(std::move(shard)) {
  try {
    ledger_ = read_ledger(shard_.ledger()).value_or(Ledger{});
  } catch (const Damaged& damage) {
    shard_.set_aside(shard_.ledger(), damage.what(), warn);
  }
  if (ledger_.id.empty()) {
    std::random_device entropy;
    ledger_.id = hex_digits(scramble(entropy()) ^ entropy(), 16);
  }
  run_number_ = ++ledger_.runs;
  seconds_before_ = ledger_.seconds;
  executions_before_ = ledger_.total_executions();
  if (!ledger_.coverage.empty()) latest_ = ledger_.coverage.back();
}

void Scoreboard::add_executions(TargetKind target, std::uint64_t more) {
  const std::lock_guard lock(mutex_);
  ledger_.executions[static_cast<int>(target)] += more;
}

void Scoreboard::add_hits(const Signature& signature, std::uint64_t more) {
  const std::lock_guard lock(mutex_);
  ledger_.hits[signature] += more;
}

void Scoreboard::note_coverage(int edges, int features) {
  const std::lock_guard lock(mutex_);
  latest_.edges = std::max(latest_.edges, edges);
  latest_.features = std::max(latest_.features, features);
}

void Scoreboard::save(Seconds time_left) {
  const std::lock_guard lock(mutex_);
  const double elapsed = timer_.elapsed().count();
  latest_.seconds = ledger_.seconds = seconds_before_ + elapsed;
  ledger_.executions_per_second = (ledger_.total_executions() - executions_before_) / elapsed;
  ledger_.seconds_left = time_left == forever ? std::nullopt : std::optional(time_left.count());

  // Samples lie at least 3% apart in time, so a year's history is a few hundred of them.
  std::vector<CoverageSample>& samples = ledger_.coverage;
  if (samples.size() >= 2 && samples.back().seconds < 1.03 * samples[samples.size() - 2].seconds)
    samples.pop_back();
  samples.push_back(latest_);
  write_ledger(shard_.ledger(), ledger_);
}

}  // namespace pincheck::fuzz
