#pragma once

#include <atomic>

#include "fuzz/campaign/plan.hpp"
#include "fuzz/campaign/scoreboard.hpp"
#include "fuzz/campaign/triage.hpp"

namespace pincheck::fuzz {

// Keeps a run's findings: it rechecks them, puts each hit down to one, and stores new ones. Its
// functions are for any thread.
class Triager {
 public:
  Triager(const CampaignFolder& campaign, const CampaignPlan& plan, Scoreboard& scoreboard)
      : campaign_(campaign), plan_(plan), scoreboard_(scoreboard) {}

  // Whatever is being looked into then is cut short. A run that has a finding keeps nobody waiting
  // as long for another. They are set before the workers start.
  void end_by(Deadline for_the_first, Deadline for_others) {
    deadlines_ = {std::move(for_the_first), std::move(for_others)};
  }
  const Deadline& deadline() const { return deadlines_[has_open_finding_ ? 1 : 0]; }

  // Marks those that are fixed or have returned.
  void recheck_findings();

  // Runs them on the subject here, and not in a worker.
  void try_cases(Input cases, Build build = Build::optimized);

  // For one that a search has confirmed. Gives the fault that it is put down to, if any.
  std::optional<KnownFault> deal_with(FailingInput failing);

  // For those that a search has put down to that finding.
  void add_hits(const std::string& finding, std::uint64_t more);

  // True if no finding explains them and they have not been heard of, so that triage is urgent.
  bool count_hits(const TargetProgram& target, const Cause& cause, std::uint64_t more);

  enum class Result {
    settled,
    // It could be neither confirmed nor cleared.
    undecided,
    // The worker died of something that does not recur, and that slowness does not explain.
    unexplained,
  };

  // Throws TextError.
  Result deal_with(const TargetProgram& target, const Artifact& artifact);

  // Gives a finding to each fault that the baseline has excused so far.
  void list_old_faults();
  std::set<std::string> old_findings();

  // Other than those.
  bool has_open_finding() const { return has_open_finding_; }

  // As the findings of all shards stand now. Without a baseline, all are new.
  std::vector<KnownFault> open_faults(const TargetProgram& target, std::optional<Age> age = {});

  // The cause completes a sentence about the subject.
  void give_no_verdict(const Sentence& cause);

  // Only once the workers have ended.
  const std::optional<std::string>& no_verdict() const { return no_verdict_; }

 private:
  using Triage =
      std::function<Triaged(std::span<const KnownFault>, const KnownFault* likely, Scrutiny)>;

  struct Outcome {
    Result result = Result::settled;
    // The name of the one that it was put down to.
    std::string finding;
  };

  Outcome deal_with_boards(const Cause& cause, bool is_counted, const Triage& run_triage,
                           Age age = Age::new_fault);
  std::string store(Finding& finding, Age age);
  std::string deal_with_confirmed(FailingInput failing);
  bool should_wait(const Triaged& triaged) const;
  bool is_old(const FailingInput& seen, std::string_view journal);
  void deal_with_old_failures();
  void tell_ages();
  std::optional<Age> age_of_finding(const std::string& name) const;
  void put_down_to(const std::string& finding, Signature signature, bool is_counted);

  const CampaignFolder& campaign_;
  const CampaignPlan& plan_;
  Scoreboard& scoreboard_;
  std::array<Deadline, 2> deadlines_;
  std::atomic<bool> has_open_finding_ = false;

  // One failure is triaged at a time.
  std::mutex triage_mutex_;
  Timer age_;
  Seconds spent_on_samples_{0};

  std::mutex memory_mutex_;
  std::optional<std::string> no_verdict_;
  // Beside a baseline, a finding explains nothing until it is here.
  std::map<std::string, Age> ages_;
  // A line moves when the source is edited, and so may a trigger.
  std::map<std::string, KnownFault> as_rechecked_;
  // The finding to which the hits of a cause go; until it is known, they wait.
  std::map<Signature, std::string> owners_;
  std::map<Signature, Hits> waiting_;
};

}  // namespace pincheck::fuzz
