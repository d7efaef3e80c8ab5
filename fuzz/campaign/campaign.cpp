#include "fuzz/campaign/campaign.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/leftovers.hpp"
#include "fuzz/campaign/pruning.hpp"
#include "fuzz/campaign/quiet.hpp"
#include "fuzz/campaign/stage_search.hpp"
#include "fuzz/target/encoding.hpp"
#include "harness/findings/store.hpp"
#include "harness/generators/random.hpp"
#include "harness/subjects/process/crash_report.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {
namespace {

// Workers restart in rounds. That is when they see what other workers and shards have found, and it
// keeps their memory level.
constexpr Seconds shortest_round{0.5};
constexpr Seconds first_round{10};
constexpr Seconds longest_round{160};
constexpr double later_targets_share = 0.1;
constexpr double search_share = 0.4;
// Once the time is over: for the boards that a pass needs, and for minimizing a further finding.
constexpr Seconds time_for_enough_boards{20};
constexpr Seconds least_overtime{3};
constexpr int max_failed_starts = 3;
constexpr int max_false_starts = 30;

// Each death costs libFuzzer a report and a run through the corpus. The search needs only a new
// process, so after this many it gets the rest of the round.
constexpr int max_deaths_in_a_turn = 3;

class ShardRun {
 public:
  ShardRun(const CampaignFolder& campaign, const CampaignPlan& plan, ShardFolder shard)
      : campaign_(campaign),
        plan_(plan),
        shard_(std::move(shard)),
        scoreboard_(shard_, plan.version(), plan.warn),
        triager_(campaign, plan, scoreboard_),
        search_(campaign, plan, triager_, scoreboard_),
        leftovers_(plan, shard_, triager_, [this] { return is_stopping(); }),
        timer_(plan.time),
        quiet_(campaign, plan.until_quiet) {}

  CampaignEnd run() {
    scoreboard_.save(timer_.left());
    recover();
    add_seeds();
    const Seconds left = timer_.left();
    triager_.end_by(Deadline(Budget{.time = left, .minimizing = minimizing_budget}.in_all()),
                    Deadline(left + std::clamp(left / 10, least_overtime, minimizing_budget)));
    run_workers();
    note_failures_left_in_other_shards();
    if (!triager_.no_verdict() && has_tried_too_little() && !is_stopping())
      triager_.give_no_verdict(say("undecided.short-campaign"));
    CampaignEnd end{{ending()}};
    if (!is_stopping() && !triager_.has_open_finding())
      stopping_all_on_error([&] { end.afterword = search_.afterword(shard_.worker(0)); });
    stopping_all_on_error([&] { triager_.list_old_faults(); });
    end.has_failed = triager_.has_open_finding();
    end.no_verdict = triager_.no_verdict();
    end.known = triager_.old_findings();
    end.reach = scoreboard_.reach();
    scoreboard_.save_the_end(as_recorded(end));
    return end;
  }

 private:
  // An interrupt decides the exit code, but the report has to know whether the run stands for a
  // pass.
  RunResult as_recorded(RunResult result) {
    if (result.no_verdict || result.ending != RunEnding::interrupt) return result;
    if (std::ranges::any_of(shard_.workers(),
                            [&](const WorkerFolder& worker) { return holds_a_failure(worker); })) {
      result.no_verdict = "it was interrupted before it had looked into a failure";
    } else if (has_tried_too_little()) {
      result.no_verdict = "it was interrupted before it had tried every kind of board";
    }
    return result;
  }

  bool holds_a_failure(const WorkerFolder& worker) const {
    return std::ranges::any_of(plan_.targets, [&](const TargetProgram& target) {
      return !files_in(worker.failures(target.subject)).empty();
    });
  }

  void run_workers() {
    // They are copies of the subject, which triage will soon be using.
    std::vector<std::shared_ptr<Subject>> searched(plan_.jobs);
    std::ranges::generate(searched, plan_.another_subject);
    std::vector<std::future<void>> workers;
    workers.reserve(plan_.jobs);
    for (int number = 0; number < plan_.jobs; ++number) {
      workers.push_back(std::async(std::launch::async, [&, number] {
        stopping_all_on_error([&] { work(number, *searched[number]); });
      }));
    }
    stopping_all_on_error([&] {
      for (const std::future<void>& worker : workers) {
        while (worker.wait_for(Seconds{1}) != std::future_status::ready) {
          scoreboard_.save(time_left());
          quiet_.look();
          plan_.on_tick();
        }
      }
    });
    take_in_all_inputs();
    scoreboard_.save(Seconds{0});
    for (std::future<void>& worker : workers) worker.get();
  }

  Seconds time_left() const { return quiet_.is_quiet() ? Seconds{0} : timer_.left(); }

  RunEnding ending() const {
    return is_stopping_        ? RunEnding::interrupt
           : is_stopping()     ? RunEnding::finding
           : quiet_.is_quiet() ? RunEnding::quiet
                               : RunEnding::time;
  }

  // A turn ends by itself in time, unless the subject holds it up. Then only a pass needs its end.
  bool should_cut_short() {
    return is_stopping() || (timer_.expired() && triager_.has_open_finding()) ||
           (quiet_.is_quiet() && !has_tried_too_little());
  }

  bool has_tried_too_little() {
    return !triager_.has_open_finding() &&
           (scoreboard_.executions(TargetKind::differential) < handful_of_boards ||
            !search_.has_tried_each_stage());
  }

  // Only a shard's own run triages them.
  void note_failures_left_in_other_shards() {
    for (const ShardFolder& other : campaign_.shards()) {
      if (other.root == shard_.root || is_locked(other.lock())) continue;
      for (const WorkerFolder& worker : other.workers()) {
        if (holds_a_failure(worker))
          triager_.give_no_verdict(say("undecided.other-shard", other.root.filename().string()));
      }
    }
  }

  bool is_stopping() const {
    return is_stopping_ || (plan_.stops_at_a_finding && triager_.has_open_finding());
  }

  const Traits& subject() const { return plan_.subject->traits(); }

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
    triager_.recheck_findings();
    for (const fs::path& folder : folders_in(campaign_.findings())) {
      try {
        // It is read only to see whether it is damaged.
        if (is_finding_folder(folder)) read_finding(folder);
      } catch (const Damaged& damage) {
        shard_.set_aside(folder, damage.what(), plan_.warn);
      }
    }
    const std::string& hash = plan_.origin.hash;
    const bool is_stale = read_if_present(shard_.subject_hash()).value_or(hash) != hash;
    leftovers_.recover(is_stale);
    if (!is_stopping()) write_file(shard_.subject_hash(), hash);
  }

  void add_seeds() {
    if (!fs::exists(shard_.seeded())) {
      for (const TargetKind target : all_target_kinds)
        add_starting_inputs(campaign_, shard_, target, plan_.seed_corpus / name_of(target));
      write_file(shard_.seeded(), "");
    }
    for (const std::string& bytes : plan_.seed_inputs)
      add_to_corpus(shard_.corpus(TargetKind::differential), bytes);
    // Pruning may drop a seed before any worker has got to it.
    for (const std::string& bytes : plan_.seed_inputs) {
      for (const Build build : {Build::optimized, Build::sanitized, Build::unoptimized}) {
        if (!is_stopping())
          triager_.try_cases(cases_to_run(bytes, subject().domain.is_legal_only), build);
      }
    }
  }

  void take_in_all_inputs() {
    for (const WorkerFolder& worker : shard_.workers()) {
      for (const TargetKind target : all_target_kinds) take_in_new_inputs(shard_, worker, target);
    }
  }

  void work(int number, Subject& searched) {
    Random seeds(plan_.seed,
                 hash_bytes(plan_.shard_name, scramble(scoreboard_.run_number()) + number));
    const WorkerFolder worker = shard_.worker(number);
    // However short the time, there is one round, and there are boards enough to stand on.
    Seconds round = first_round;
    std::optional<Timer> overtime;
    do {
      const Seconds length = std::clamp(time_left(), shortest_round, round);
      const Timer timer(length);
      const bool was_fuzzed = fuzz_each_target(worker, length, seeds);
      const Seconds rest = std::max(was_fuzzed ? Seconds{0} : timer.left(), search_share * length);
      search_.run({worker, searched, seeds.bits(), rest, was_fuzzed,
                   [this] { return should_cut_short(); }});
      triager_.list_old_faults();
      for (const TargetProgram& target : plan_.targets) prune_if_grown(target);
      round = std::min(2 * round, longest_round);
      if (!overtime && time_left() <= shortest_round) overtime.emplace(time_for_enough_boards);
    } while ((!overtime || (has_tried_too_little() && !overtime->expired())) && !is_stopping());
  }

  // In their share of a round. False if the subject has not had all of its turn.
  bool fuzz_each_target(const WorkerFolder& worker, Seconds round, Random& seeds) {
    const Seconds short_turn = round * later_targets_share;
    for (const TargetProgram& target : std::span(plan_.targets).subspan(1))
      fuzz(worker, target, short_turn, seeds);
    const TargetProgram& first = plan_.targets.front();
    return first.has_libfuzzer() &&
           fuzz(worker, first, (1 - search_share) * round - short_turn * (plan_.targets.size() - 1),
                seeds);
  }

  // Keeps a process running for that long, starting another after each death. False if it gave up.
  bool fuzz(const WorkerFolder& worker, const TargetProgram& target, Seconds length,
            Random& seeds) {
    const Timer turn(length);
    int failed_starts = 0;
    int false_starts = 0;
    int deaths = 0;
    for (bool has_run = false; !should_cut_short() && (!has_run || turn.left() > Seconds{0.2});) {
      bool has_executed = false;
      // A process that dies within the corpus never gets to fuzzing, so the last one starts
      // without.
      const std::vector<fs::path> inputs = deaths + 1 < max_deaths_in_a_turn
                                               ? starting_inputs(target.kind)
                                               : std::vector<fs::path>{};
      const WorkerRun run{target,
                          worker,
                          leftovers_.without_fatal_ones(inputs),
                          std::max(turn.left(), Seconds{0.05}),
                          1 + static_cast<std::uint32_t>(seeds.below(INT32_MAX)),
                          plan_.old_failures != nullptr};
      const WorkerEnd end = run_listening(run, has_executed);
      const Exit& exit = end.exit;
      take_in_new_inputs(shard_, worker, target.kind);
      if (!has_executed) leftovers_.discard(run);
      const bool has_failed = has_executed && leftovers_.look_into(end, run);
      if (has_failed && !end.is_orderly && triager_.has_open_finding() &&
          ++deaths == max_deaths_in_a_turn)
        return false;

      has_run = has_failed || exit.how == Exit::How::stopped || (exit.succeeded() && has_executed);
      if (has_run) continue;
      const bool is_false_start = !has_executed && is_sanitizer_false_start(exit);
      if (is_false_start ? ++false_starts < max_false_starts : ++failed_starts < max_failed_starts)
        continue;
      throw std::runtime_error("a worker of " + target.file.string() +
                               (has_executed ? " keeps dying" : " cannot start") + ": it " +
                               describe(exit) + '\n' + first_lines(exit.errors, 12));
    }
    return true;
  }

  WorkerEnd run_listening(const WorkerRun& run, bool& has_executed) {
    const TargetProgram& target = run.target;
    bool has_news = false;
    const auto on_executions = [&](std::uint64_t more) {
      has_executed = true;
      scoreboard_.add_executions(target.kind, more);
    };
    // A fresh process finds again whatever came of the calls before an input, and not of the input.
    const int known = scoreboard_.features(Feedback::inputs);
    const auto on_coverage = [&](int edges, int features, bool has_new_feature) {
      if (&target == &plan_.targets.front())
        scoreboard_.note_coverage(Feedback::inputs, edges, features,
                                  has_new_feature && features > known);
    };
    const auto on_progress = [&](Seconds more_cpu, const Extent& extent) {
      scoreboard_.add_progress(more_cpu, extent);
    };
    // A new kind of failure is triaged at once, not at the end of the round.
    const auto on_hits = [&](const Cause& cause, std::uint64_t more) {
      has_news |= triager_.count_hits(target, cause, more);
    };
    const auto should_stop = [&] { return should_cut_short() || has_news; };
    return run_worker(campaign_, run,
                      {on_executions, on_coverage, on_progress, on_hits, should_stop});
  }

  std::vector<fs::path> starting_inputs(TargetKind target) const {
    std::vector<fs::path> inputs = files_in(shard_.corpus(target));
    std::ranges::move(unexamined_inputs(campaign_, shard_, target), std::back_inserter(inputs));
    return inputs;
  }

  void prune_if_grown(const TargetProgram& target) {
    const std::unique_lock lock(pruning_mutex_, std::try_to_lock);
    if (!lock || is_stopping() || !target.has_libfuzzer()) return;
    std::size_t& pruned_size = pruned_size_[static_cast<int>(target.kind)];
    if (starting_inputs(target.kind).size() < pruned_size + pruned_size / 4 + 50) return;
    prune_corpus(campaign_, shard_, target.kind, [&](const fs::path& folder) {
      return distil(
          target, folder, [&] { return is_stopping() || time_left() == Seconds{0}; }, plan_.warn);
    });
    pruned_size = files_in(shard_.corpus(target.kind)).size();
  }

  const CampaignFolder& campaign_;
  const CampaignPlan& plan_;
  ShardFolder shard_;
  Scoreboard scoreboard_;
  Triager triager_;
  StageSearch search_;
  Leftovers leftovers_;
  Timer timer_;
  QuietWatch quiet_;
  std::atomic<bool> is_stopping_ = false;

  std::mutex pruning_mutex_;
  std::array<std::size_t, 2> pruned_size_{};
};

}  // namespace

Descriptor lock_shard(const CampaignFolder& campaign, const std::string& shard_name) {
  std::optional<Descriptor> lock = try_lock(campaign.shard(shard_name).lock());
  if (!lock) {
    throw UsageError("shard " + shard_name + " of " + campaign.root().string() +
                     " is being run already; wait for it, or give each run its own --shard");
  }
  return *std::move(lock);
}

CampaignEnd run_campaign(const CampaignFolder& campaign, const CampaignPlan& plan) {
  try {
    return ShardRun(campaign, plan, campaign.shard(plan.shard_name)).run();
  } catch (const Interrupted&) {
    // It came while recovering; nothing has changed that the next run cannot pick up.
    return {};
  }
}

}  // namespace pincheck::fuzz
