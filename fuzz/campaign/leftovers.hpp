#pragma once

#include <set>

#include "fuzz/campaign/libfuzzer.hpp"
#include "fuzz/campaign/triager.hpp"

namespace pincheck::fuzz {

// Takes the failures that workers leave on disk to the triager, and keeps count of their deaths. A
// failure's file goes only once it has been dealt with, so a kill loses none. It is for any thread.
class Leftovers {
 public:
  Leftovers(const CampaignPlan& plan, const ShardFolder& shard, Triager& triager,
            std::function<bool()> is_stopping)
      : plan_(plan), shard_(shard), triager_(triager), is_stopping_(std::move(is_stopping)) {}

  // Those of an earlier run. If the subject has changed since, they count only if they recur.
  void recover(bool is_stale);

  // Those of a process that has just ended. False if it has left no failure.
  bool look_into(const WorkerEnd& end, const WorkerRun& run);

  // What libFuzzer saves when it dies before the first input says nothing about the subject.
  void discard(const WorkerRun& run);

  // Stored inputs that kill the subject would keep every worker from getting started.
  std::vector<fs::path> without_fatal_ones(std::vector<fs::path> inputs);

 private:
  // What explains a death that does not recur.
  struct Excuses {
    bool is_stale = false;
    bool was_paused = false;
  };

  void triage_all(const WorkerFolder& worker, const TargetProgram& target, const std::string& log,
                  std::string_view journal, Excuses excuses);
  void note_unexplained(const WorkerFolder& worker, const Artifact& artifact);
  bool is_undecided(const fs::path& file);

  const CampaignPlan& plan_;
  const ShardFolder& shard_;
  Triager& triager_;
  std::function<bool()> is_stopping_;

  std::mutex mutex_;
  std::map<fs::path, int> unexplained_deaths_;
  // Their files stay for the next run.
  std::set<fs::path> undecided_;
  std::set<std::string> fatal_inputs_;
};

}  // namespace pincheck::fuzz
