#include "fuzz/campaign/scoreboard.hpp"

#include <random>

#include "board/text/writer.hpp"
#include "fuzz/campaign/forecast.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {

Scoreboard::Scoreboard(ShardFolder shard, const std::string& version, const Warn& warn)
    : shard_(std::move(shard)) {
  std::random_device entropy;
  ledger_.shard_id = ledger_.id = hex_digits(scramble(entropy()) ^ entropy(), 16);
  ledger_.version = version;
  ledger_.shard_name = shard_.root.filename();
  ledger_.began = current_date();
  try {
    if (std::optional<Ledger> last = read_ledger(shard_.ledger())) carry_over(*std::move(last));
  } catch (const Damaged& damage) {
    shard_.set_aside(shard_.ledger(), damage.what(), warn);
  }
  run_number_ = ++ledger_.runs;
  seconds_before_ = latest_.seconds;
}

void Scoreboard::carry_over(Ledger last) {
  std::optional<SlowestBoard> slowest = std::exchange(last.slowest, {});
  write_ledger(shard_.other_ledger(last.id), last);
  ledger_.shard_id = last.shard_id;
  ledger_.runs = last.runs;
  ledger_.news = last.news;
  ledger_.discoveries = last.discoveries;
  const CoverageSample reached = last.coverage.empty() ? CoverageSample{} : last.coverage.back();
  latest_ = {reached.seconds};
  if (last.version != ledger_.version) return;
  latest_ = reached;
  last_new_feature_ = -last.seconds_since_new_feature.value_or(0);
  ledger_.features = last.features;
  ledger_.slowest = std::move(slowest);
}

std::uint64_t Scoreboard::executions(TargetKind target) {
  const std::lock_guard lock(mutex_);
  return ledger_.executions[static_cast<int>(target)];
}

Reach Scoreboard::reach() {
  const std::lock_guard lock(mutex_);
  return ledger_.extent.reach;
}

int Scoreboard::features(Feedback feedback) {
  const std::lock_guard lock(mutex_);
  return ledger_.features[static_cast<int>(feedback)];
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

void Scoreboard::add_game(const DecidingGame& best) {
  const std::lock_guard lock(mutex_);
  ledger_.extent.add(best);
}

void Scoreboard::note_coverage(Feedback feedback, int edges, int features, bool is_discovery) {
  const std::lock_guard lock(mutex_);
  int& most = ledger_.features[static_cast<int>(feedback)];
  most = std::max(most, features);
  latest_.edges = std::max(latest_.edges, edges);
  latest_.features = ledger_.features[0] + ledger_.features[1];
  if (!is_discovery) return;
  ++ledger_.news;
  last_new_feature_ = timer_.elapsed().count();
  add_discovery(ledger_.discoveries, seconds_before_ + last_new_feature_);
}

void Scoreboard::note_finding() {
  const std::lock_guard lock(mutex_);
  ++ledger_.news;
}

void Scoreboard::note_slowest(const Board& board, Seconds work, std::vector<std::string> timing) {
  const std::lock_guard lock(mutex_);
  if (!ledger_.slowest || work.count() > ledger_.slowest->work || !timing.empty())
    ledger_.slowest = {to_text({&board, 1}), work.count(), std::move(timing)};
}

void Scoreboard::save_the_end(RunResult result) {
  ledger_.result = std::move(result);
  save(Seconds{0});
}

void Scoreboard::save(Seconds time_left) {
  const std::lock_guard lock(mutex_);
  const double elapsed = timer_.elapsed().count();
  ledger_.seconds = elapsed;
  ledger_.saved = current_date();
  latest_.seconds = seconds_before_ + elapsed;
  ledger_.seconds_since_new_feature = elapsed - last_new_feature_;
  ledger_.executions_per_second = ledger_.total_executions() / elapsed;
  ledger_.seconds_left = time_left == forever ? std::nullopt : std::optional(time_left.count());
  add_sample(ledger_.coverage, latest_);
  write_ledger(shard_.ledger(), ledger_);
}

}  // namespace pincheck::fuzz
