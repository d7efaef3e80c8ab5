#include "fuzz/campaign/campaign.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/fuzzer_turns.hpp"
#include "fuzz/campaign/quiet.hpp"
#include "fuzz/campaign/stage_search.hpp"
#include "fuzz/target/encoding.hpp"
#include "harness/findings/store.hpp"
#include "support/interrupt.hpp"

namespace pincheck::fuzz {
namespace {

// Workers restart in rounds. That is when they see what other workers and shards have found, and it
// keeps their memory level.
constexpr Seconds shortest_round{0.5};
constexpr Seconds first_round{10};
constexpr Seconds longest_round{160};

// Once the time is over: for the boards that a pass needs, and for minimizing a further finding.
constexpr Seconds time_for_enough_boards{20};
constexpr Seconds least_overtime{3};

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
        fuzzer_(campaign, plan, triager_, scoreboard_, leftovers_,
                {[this] { return is_over(); }, [this] { return is_quiet_enough(); }}),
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
  bool is_over() const {
    return is_stopping() || (timer_.expired() && triager_.has_open_finding());
  }

  bool is_quiet_enough() { return quiet_.is_quiet() && !has_tried_too_little(); }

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
      const bool was_fuzzed = fuzzer_.run(worker, length, seeds);
      const Seconds rest =
          std::max(was_fuzzed ? Seconds{0} : timer.left(), (1 - FuzzerTurns::share) * length);
      search_.run({worker, searched, seeds.bits(), rest, was_fuzzed,
                   [this] { return is_over() || is_quiet_enough(); }});
      triager_.list_old_faults();
      fuzzer_.prune([this] { return is_stopping() || time_left() == Seconds{0}; });
      round = std::min(2 * round, longest_round);
      if (!overtime && time_left() <= shortest_round) overtime.emplace(time_for_enough_boards);
    } while ((!overtime || (has_tried_too_little() && !overtime->expired())) && !is_stopping());
  }

  const CampaignFolder& campaign_;
  const CampaignPlan& plan_;
  ShardFolder shard_;
  Scoreboard scoreboard_;
  Triager triager_;
  StageSearch search_;
  Leftovers leftovers_;
  FuzzerTurns fuzzer_;
  Timer timer_;
  QuietWatch quiet_;
  std::atomic<bool> is_stopping_ = false;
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
