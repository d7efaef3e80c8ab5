#include "fuzz/campaign/campaign.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <set>

#include "board/text/case_reader.hpp"
#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/pruning.hpp"
#include "fuzz/campaign/scoreboard.hpp"
#include "fuzz/campaign/status.hpp"
#include "fuzz/target/protocol.hpp"
#include "harness/generators/random.hpp"
#include "harness/report/finding_folder.hpp"
#include "harness/subjects/process/crash_report.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {
namespace {

// Workers restart in rounds. That is when they see what other workers and shards have found, and it
// keeps their memory level.
constexpr Seconds first_round{10};
constexpr Seconds longest_round{160};
constexpr double later_targets_share = 0.1;
constexpr int max_unexplained_deaths = 3;
constexpr int max_false_starts = 30;

class ShardRun {
 public:
  ShardRun(const CampaignFolder& campaign, const CampaignPlan& plan, ShardFolder shard)
      : campaign_(campaign),
        plan_(plan),
        shard_(std::move(shard)),
        scoreboard_(shard_, plan.warn),
        timer_(plan.time) {}

  std::optional<std::string> run() {
    scoreboard_.save(timer_.left());
    recover();
    std::vector<std::future<void>> workers;
    workers.reserve(plan_.jobs);
    for (int number = 0; number < plan_.jobs; ++number) {
      workers.push_back(std::async(
          std::launch::async, [this, number] { stopping_all_on_error([&] { work(number); }); }));
    }
    stopping_all_on_error([&] {
      for (const std::future<void>& worker : workers) {
        while (worker.wait_for(Seconds{1}) != std::future_status::ready) {
          scoreboard_.save(timer_.left());
          plan_.on_tick();
        }
      }
    });
    take_in_all_inputs();
    scoreboard_.save(Seconds{0});
    for (std::future<void>& worker : workers) worker.get();
    return no_verdict_;
  }

 private:
  void stopping_all_on_error(const std::function<void()>& action) {
    try {
      action();
    } catch (const Interrupted&) {
      is_stopping_ = true;
    } catch (...) {
      is_stopping_ = true;
      throw;
    }
  }

  // Picks up whatever a killed run left, and what the disk has spoiled since.
  void recover() {
    take_in_all_inputs();
    set_aside_damaged_inputs(shard_, plan_.warn);
    for (const fs::path& folder : entries_of(campaign_.findings())) {
      try {
        if (fs::is_directory(folder)) read_finding(folder);
      } catch (const Damaged& damage) {
        shard_.set_aside(folder, damage.what(), plan_.warn);
      }
    }
    for (const TargetProgram& target : plan_.targets) {
      if (!plan_.seed_corpus.empty() && all_inputs(campaign_, target.kind).empty()) {
        for (const fs::path& seed : entries_of(plan_.seed_corpus / name_of(target.kind)))
          add_to_corpus(shard_.corpus(target.kind), read_file(seed));
      }
      for (const WorkerFolder& worker : shard_.workers())
        triage_all(worker, target, read_if_present(worker.log()).value_or(""));
    }
  }

  void take_in_all_inputs() {
    for (const WorkerFolder& worker : shard_.workers()) {
      for (const TargetKind target : all_target_kinds) take_in_new_inputs(shard_, worker, target);
    }
  }

  void work(int number) {
    const Deadline deadline(
        Budget{.time = timer_.left(), .minimizing = minimizing_budget}.deadline());
    Random seeds(plan_.seed,
                 hash_bytes(plan_.shard_name, scramble(scoreboard_.run_number()) + number));
    // However short the time, there is one round.
    Seconds round = first_round;
    do {
      const Seconds length = std::clamp(timer_.left(), Seconds{0.5}, round);
      const Seconds short_turn = length * later_targets_share;
      for (const TargetProgram& target : std::span(plan_.targets).subspan(1))
        fuzz(shard_.worker(number), target, short_turn, seeds);
      fuzz(shard_.worker(number), plan_.targets.front(),
           length - short_turn * (plan_.targets.size() - 1), seeds);
      round = std::min(2 * round, longest_round);
    } while (timer_.left() > Seconds{0.5} && !is_stopping_);
  }

  // Keeps a process running for that long, starting another after each death.
  void fuzz(const WorkerFolder& worker, const TargetProgram& target, Seconds length,
            Random& seeds) {
    const Timer turn(length);
    int unexplained_deaths = 0;
    int false_starts = 0;
    for (bool has_run = false; !is_stopping_ && (!has_run || turn.left() > Seconds{0.2});) {
      bool has_executed = false;
      const WorkerRun run{target, worker, inputs_for(target), std::max(turn.left(), Seconds{0.05}),
                          1 + static_cast<std::uint32_t>(seeds.below(INT32_MAX))};
      const Exit exit = run_listening(run, has_executed);
      take_in_new_inputs(shard_, worker, target.kind);
      const bool has_failed = !entries_of(worker.failures(target.subject)).empty();
      if (has_failed) write_file(worker.log(), exit.errors);
      triage_all(worker, target, exit.errors);

      has_run = has_failed || exit.how == Exit::How::stopped || (exit.succeeded() && has_executed);
      if (has_run) continue;
      const bool is_false_start = !has_executed && is_sanitizer_false_start(exit);
      if (is_false_start ? ++false_starts < max_false_starts
                         : ++unexplained_deaths < max_unexplained_deaths)
        continue;
      throw std::runtime_error("a worker of " + target.file.string() +
                               (has_executed ? " keeps dying" : " cannot start") + ": it " +
                               describe(exit) + '\n' + first_lines(exit.errors, 12));
    }
    prune_if_grown(target);
  }

  Exit run_listening(const WorkerRun& run, bool& has_executed) {
    const TargetProgram& target = run.target;
    bool has_news = false;
    const auto on_executions = [&](std::uint64_t more) {
      has_executed = true;
      scoreboard_.add_executions(target.kind, more);
    };
    const auto on_coverage = [&](int edges, int features) {
      if (&target == &plan_.targets.front()) scoreboard_.note_coverage(edges, features);
    };
    // A new kind of failure is triaged at once, not at the end of the round.
    const auto on_hits = [&](const Cause& cause, std::uint64_t more) {
      const Signature signature{target.subject, cause};
      scoreboard_.add_hits(signature, more);
      const std::lock_guard lock(memory_mutex_);
      has_news |= heard_of_.insert(signature).second && !known_causes(target)(cause);
    };
    return run_worker(campaign_, run, {on_executions, on_coverage, on_hits, [&] {
                                         return is_stopping_ || has_news;
                                       }});
  }

  std::vector<fs::path> inputs_for(const TargetProgram& target) {
    std::vector<fs::path> inputs = all_inputs(campaign_, target.kind);
    const std::lock_guard lock(memory_mutex_);
    std::erase_if(inputs,
                  [&](const fs::path& input) { return fatal_inputs_.contains(input.filename()); });
    return inputs;
  }

  // As the findings of all shards stand now.
  IsKnown known_causes(const TargetProgram& target) const {
    return [&target,
            findings = read_findings(campaign_, [](const std::string&) {})](const Cause& cause) {
      return std::ranges::any_of(findings, [&](const StoredFinding& finding) {
        return finding.signature.explains({target.subject, cause});
      });
    };
  }

  // A failure's file goes only once it has been dealt with, so a kill loses none.
  void triage_all(const WorkerFolder& worker, const TargetProgram& target, const std::string& log) {
    for (const fs::path& file : entries_of(worker.failures(target.subject))) {
      const Artifact artifact{file, read_file(file), log};
      if (!artifact.is_survived()) {
        const std::lock_guard lock(memory_mutex_);
        if (fatal_inputs_.size() < 100'000) fatal_inputs_.insert(corpus_name_of(artifact.bytes));
      }
      const std::lock_guard lock(triage_mutex_);
      throw_if_interrupted();
      if (undecided_.contains(file)) continue;
      try {
        const std::optional<Cause> cause = target.kind == TargetKind::reader
                                               ? triage_text(target, artifact, known_causes(target),
                                                             campaign_.findings(), plan_.seed)
                                               : triage_boards(target, artifact);
        if (undecided_.contains(file)) continue;
        if (cause && !artifact.is_survived()) scoreboard_.add_hits({target.subject, *cause}, 1);
        if (!cause)
          plan_.warn(file.filename().string() +
                     " did not fail again when run alone, so it is no finding");
      } catch (const TextError& damage) {
        shard_.set_aside(file, damage.what(), plan_.warn);
      }
      fs::remove(file);
    }
  }

  std::optional<Cause> triage_boards(const TargetProgram& target, const Artifact& artifact) {
    Subject& subject = *plan_.subject;
    SearchResult result =
        triage(subject, failure_of(artifact, subject.traits().is_solution), known_causes(target));
    for (Finding& finding : result.findings) {
      finding.replay = plan_.replay(finding.build);
      finding.seed = plan_.seed;
      plan_.on_finding(save_finding(finding, campaign_.findings()), finding);
    }
    if (!result.first_cause && !result.has_passed()) {
      undecided_.insert(artifact.file);
      if (result.no_verdict) no_verdict_ = target.subject + ' ' + *result.no_verdict;
    }
    return result.first_cause;
  }

  void prune_if_grown(const TargetProgram& target) {
    const std::unique_lock lock(pruning_mutex_, std::try_to_lock);
    if (!lock || is_stopping_) return;
    std::size_t& pruned_size = pruned_size_[static_cast<int>(target.kind)];
    if (entries_of(shard_.corpus(target.kind)).size() < pruned_size + pruned_size / 4 + 50) return;
    prune_corpus(shard_, target.kind, [&](const fs::path& folder) {
      return distil(target, folder, [&] { return is_stopping_ || timer_.expired(); });
    });
    pruned_size = entries_of(shard_.corpus(target.kind)).size();
  }

  const CampaignFolder& campaign_;
  const CampaignPlan& plan_;
  ShardFolder shard_;
  Scoreboard scoreboard_;
  Timer timer_;
  std::atomic<bool> is_stopping_ = false;
  std::mutex triage_mutex_;
  // Their files stay for the next run.
  std::set<fs::path> undecided_;
  std::optional<std::string> no_verdict_;

  std::mutex pruning_mutex_;
  std::array<std::size_t, 2> pruned_size_{};

  std::mutex memory_mutex_;
  std::set<Signature> heard_of_;
  // Stored inputs that kill the subject would otherwise keep every worker from getting started.
  std::set<std::string> fatal_inputs_;
};

}  // namespace

std::optional<std::string> run_campaign(const CampaignFolder& campaign, const CampaignPlan& plan) {
  const ShardFolder shard = campaign.shard(plan.shard_name);
  const std::optional<Descriptor> lock = try_lock(shard.lock());
  if (!lock) {
    throw UsageError("shard " + plan.shard_name + " of " + campaign.root().string() +
                     " is being run already; wait for it, or give each run its own --shard");
  }
  try {
    return ShardRun(campaign, plan, shard).run();
  } catch (const Interrupted&) {
    // It came while recovering; nothing has changed that the next run cannot pick up.
    return std::nullopt;
  }
}

}  // namespace pincheck::fuzz
