#pragma once

#include <mutex>

#include "fuzz/campaign/records.hpp"

namespace pincheck::fuzz {

// The ledger of this run. Every worker's thread writes to it.
class Scoreboard {
 public:
  // Files the last run's ledger away, and goes on from where it ended. A damaged one is set aside.
  // What another version of the subject has covered does not carry over.
  Scoreboard(ShardFolder shard, const std::string& version, const Warn& warn);

  // Counts from 1.
  int run_number() const { return run_number_; }

  // Of this run.
  std::uint64_t executions(TargetKind target);
  Reach reach();

  // The most that any run of this version has had.
  int features(Feedback feedback);

  void add_executions(TargetKind target, std::uint64_t more);
  void add_hits(const Signature& signature, const Hits& more);
  void add_progress(Seconds more_cpu, const Extent& extent);
  void add_game(const DecidingGame& best);
  // A count may also rise by what another shard has found, which is no discovery of this one's.
  void note_coverage(Feedback feedback, int edges, int features, bool is_discovery);
  void note_finding();
  // One that has been timed takes the place of any other.
  void note_slowest(const Board& board, Seconds work, std::vector<std::string> timing = {});

  void save(Seconds time_left);
  // Only once the workers have ended.
  void save_the_end(RunResult result);

 private:
  void carry_over(Ledger last);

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
