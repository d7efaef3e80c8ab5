#pragma once

#include <mutex>

#include "fuzz/campaign/records.hpp"
#include "support/time.hpp"

namespace pincheck::fuzz {

// The ledger of the shard that this process runs. Every worker's thread writes to it.
class Scoreboard {
 public:
  // Goes on from the stored ledger; a damaged one is set aside.
  Scoreboard(ShardFolder shard, const Warn& warn);

  // Counts from 1.
  int run_number() const { return run_number_; }

  void add_executions(TargetKind target, std::uint64_t more);
  void add_hits(const Signature& signature, std::uint64_t more);
  void note_coverage(int edges, int features);

  void save(Seconds time_left);

 private:
  ShardFolder shard_;
  std::mutex mutex_;
  Ledger ledger_;
  Timer timer_;
  int run_number_ = 0;
  double seconds_before_ = 0;
  std::uint64_t executions_before_ = 0;
  CoverageSample latest_;
};

}  // namespace pincheck::fuzz
