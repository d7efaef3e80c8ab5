#pragma once

#include "fuzz/campaign/searched_corpus.hpp"
#include "fuzz/campaign/triager.hpp"

namespace pincheck::fuzz {

// The part of each round that goes to the search which every door has: all of it, for a subject
// that libFuzzer cannot run. It runs the builds without sanitizers too, and so holds the subject to
// the judge's stack and memory. It is for any thread.
class StageSearch {
 public:
  StageSearch(const CampaignFolder& campaign, const CampaignPlan& plan, Triager& triager,
              Scoreboard& scoreboard);

  struct Round {
    WorkerFolder worker;
    Subject& subject;
    std::uint64_t seed = 0;
    Seconds time{0};
    // libFuzzer has had its turn, all of it under sanitizers.
    bool was_fuzzed = false;
    std::function<bool()> should_stop;
  };

  // Hands each new failure to the triager, and goes on.
  void run(const Round& round);

  // Whether some round has compared boards of each stage.
  bool has_tried_each_stage() const { return has_tried_each_stage_; }

  // For a pass, once the workers have ended. A board that fails while it is measured goes to the
  // triager.
  Afterword afterword(const WorkerFolder& worker);

 private:
  std::vector<Source> sources_for(const Round& round, const StagePlan& stages);
  void note_pass(const DecidingGame& best, bool keeps_the_corpus);
  void report(const SearchResult& now, SearchResult& told, const Records& records);
  Records records();
  void keep(const Records& of_a_round);
  std::optional<KnownFault> hand_over(const WorkerFolder& worker, const FailingInput& failing);
  void take_in(SearchResult result);

  const CampaignPlan& plan_;
  Triager& triager_;
  Scoreboard& scoreboard_;
  // For the rounds that libFuzzer has not had.
  GameCorpus corpus_;
  Extremes extremes_;
  std::atomic<bool> has_tried_each_stage_ = false;
  std::mutex mutex_;
  std::vector<SourceTally> skipped_;
  // Each round climbs on from all before it.
  Records records_;
};

}  // namespace pincheck::fuzz
