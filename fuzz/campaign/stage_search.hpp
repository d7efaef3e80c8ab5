#pragma once

#include "fuzz/campaign/triager.hpp"
#include "harness/search/timing.hpp"

namespace pincheck::fuzz {

// The part of each round that goes to the search which every door has. It runs the builds without
// sanitizers too, and so holds the subject to the judge's stack and memory. It is for any thread.
class StageSearch {
 public:
  StageSearch(const CampaignPlan& plan, Triager& triager, Scoreboard& scoreboard)
      : plan_(plan), triager_(triager), scoreboard_(scoreboard) {}

  // Ends early at a new failure, which it hands to the triager, or once `should_stop` says so.
  void run_round(const WorkerFolder& worker, Subject& subject, std::uint64_t seed, Seconds time,
                 const std::function<bool()>& should_stop);

  // Whether some round has compared boards of each stage.
  bool has_tried_each_stage() const { return has_tried_each_stage_; }

  // Of all rounds together. Only once the workers have ended.
  const std::vector<SourceTally>& skipped() const { return skipped_; }

  // The same. A board that fails while it is measured goes to the triager.
  std::optional<WorstCase> worst_case(const WorkerFolder& worker);

 private:
  Records records();
  void hand_over(const WorkerFolder& worker, const FailingInput& failing);
  void take_in(SearchResult result);

  const CampaignPlan& plan_;
  Triager& triager_;
  Scoreboard& scoreboard_;
  std::atomic<bool> has_tried_each_stage_ = false;
  std::mutex mutex_;
  std::vector<SourceTally> skipped_;
  // Each round climbs on from all before it.
  Records records_;
};

}  // namespace pincheck::fuzz
