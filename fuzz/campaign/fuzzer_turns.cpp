#include "fuzz/campaign/fuzzer_turns.hpp"

#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/pruning.hpp"
#include "harness/subjects/process/crash_report.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {
namespace {

constexpr double later_targets_share = 0.1;
constexpr int max_failed_starts = 3;
constexpr int max_false_starts = 30;

// Each death costs libFuzzer a report and a run through the corpus. The search needs only a new
// process, so after this many it gets the rest of the round.
constexpr int max_deaths_in_a_turn = 3;

}  // namespace

bool FuzzerTurns::run(const WorkerFolder& worker, Seconds round, Random& seeds) {
  const std::span later = std::span(plan_.targets).subspan(1);
  const Seconds short_turn = round * later_targets_share;
  for (const TargetProgram& target : later) fuzz(worker, target, short_turn, seeds);
  const TargetProgram& first = plan_.targets.front();
  return first.has_libfuzzer() &&
         fuzz(worker, first, share * round - short_turn * later.size(), seeds);
}

// Keeps a process running for that long, starting another after each death. False if it gave up.
bool FuzzerTurns::fuzz(const WorkerFolder& worker, const TargetProgram& target, Seconds length,
                       Random& seeds) {
  const Timer turn(length);
  int failed_starts = 0;
  int false_starts = 0;
  int deaths = 0;
  const auto should_stop = [this] { return stops_.at_once() || stops_.between_inputs(); };
  for (bool has_run = false; !should_stop() && (!has_run || turn.left() > Seconds{0.2});) {
    bool has_executed = false;
    // A process that dies within the corpus never gets to fuzzing, so the last one starts
    // without.
    const std::vector<fs::path> inputs =
        deaths + 1 < max_deaths_in_a_turn ? starting_inputs(target.kind) : std::vector<fs::path>{};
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

WorkerEnd FuzzerTurns::run_listening(const WorkerRun& run, bool& has_executed) {
  const TargetProgram& target = run.target;
  bool has_news = false;
  bool is_done = false;
  const auto on_executions = [&](std::uint64_t more) {
    has_executed = true;
    is_done = stops_.between_inputs();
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
  const auto should_stop = [&] { return stops_.at_once() || is_done || has_news; };
  return run_worker(campaign_, run,
                    {on_executions, on_coverage, on_progress, on_hits, should_stop});
}

std::vector<fs::path> FuzzerTurns::starting_inputs(TargetKind target) const {
  std::vector<fs::path> inputs = files_in(shard_.corpus(target));
  std::ranges::move(unexamined_inputs(campaign_, shard_, target), std::back_inserter(inputs));
  return inputs;
}

void FuzzerTurns::prune(const std::function<bool()>& should_stop) {
  const std::unique_lock lock(pruning_mutex_, std::try_to_lock);
  for (const TargetProgram& target : plan_.targets) {
    if (!lock || stops_.at_once() || !target.has_libfuzzer()) return;
    std::size_t& pruned_size = pruned_size_[static_cast<int>(target.kind)];
    if (starting_inputs(target.kind).size() < pruned_size + pruned_size / 4 + 50) continue;
    prune_corpus(campaign_, shard_, target.kind, [&](const fs::path& folder) {
      return distil(target, folder, should_stop, plan_.warn);
    });
    pruned_size = files_in(shard_.corpus(target.kind)).size();
  }
}

}  // namespace pincheck::fuzz
