#pragma once

#include "fuzz/campaign/leftovers.hpp"
#include "harness/generators/random.hpp"

namespace pincheck::fuzz {

// The part of each round that goes to libFuzzer. It is for any thread.
class FuzzerTurns {
 public:
  struct Stops {
    // Whatever a worker is doing.
    std::function<bool()> at_once;
    // Only if it still gets through its inputs. A hang brings no news either, and must not pass for
    // quiet.
    std::function<bool()> between_inputs;
  };

  FuzzerTurns(const CampaignFolder& campaign, const CampaignPlan& plan, Triager& triager,
              Scoreboard& scoreboard, Leftovers& leftovers, Stops stops)
      : campaign_(campaign),
        plan_(plan),
        shard_(campaign.shard(plan.shard_name)),
        triager_(triager),
        scoreboard_(scoreboard),
        leftovers_(leftovers),
        stops_(std::move(stops)) {}

  // Each target gets its share of a round of that length. False if the subject has not had all of
  // its turn.
  bool run(const WorkerFolder& worker, Seconds round, Random& seeds);

  // Prunes each corpus that has grown, unless another thread is at it.
  void prune(const std::function<bool()>& should_stop);

  // Of a round, for all targets together.
  static constexpr double share = 0.6;

 private:
  bool fuzz(const WorkerFolder& worker, const TargetProgram& target, Seconds length, Random& seeds);
  WorkerEnd run_listening(const WorkerRun& run, bool& has_executed);
  std::vector<fs::path> starting_inputs(TargetKind target) const;

  const CampaignFolder& campaign_;
  const CampaignPlan& plan_;
  ShardFolder shard_;
  Triager& triager_;
  Scoreboard& scoreboard_;
  Leftovers& leftovers_;
  Stops stops_;

  std::mutex pruning_mutex_;
  std::array<std::size_t, all_target_kinds.size()> pruned_size_{};
};

}  // namespace pincheck::fuzz
