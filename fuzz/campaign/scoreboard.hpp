#pragma once

#include <mutex>

#include "fuzz/campaign/records.hpp"

namespace pincheck::fuzz {

// The ledger of this run. Every worker's thread writes to it.
class Scoreboard {
 public:
  // Files the last run's ledger away, and goes on from where it ended. A damaged one is set aside.
  Scoreboard(ShardFolder shard, const Warn& warn);

  // Counts from 1.
  int run_number() const { return run_number_; }

  // Of this run.
  std::uint64_t executions(TargetKind target);
  Reach reach();

  void add_executions(TargetKind target, std::uint64_t more);
  void add_hits(const Signature& signature, const Hits& more);
  void add_progress(Seconds more_cpu, const Extent& extent);
  void note_coverage(int edges, int features, bool has_new_feature);

  void save(Seconds time_left);

 private:
  ShardFolder shard_;
  std::mutex mutex_;
  Ledger ledger_;
  Timer timer_;
  int run_number_ = 0;
  double seconds_before_ = 0;
  // By the timer, and so negative if it was in an earlier run.
  double last_new_feature_ = 0;
  CoverageSample latest_;
};

}  // namespace pincheck::fuzz
