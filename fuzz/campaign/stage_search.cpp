#include "fuzz/campaign/stage_search.hpp"

#include <fmt/format.h>

#include "board/text/writer.hpp"
#include "fuzz/target/protocol.hpp"
#include "support/interrupt.hpp"

namespace pincheck::fuzz {

void StageSearch::run_round(const WorkerFolder& worker, Subject& subject, std::uint64_t seed,
                            Seconds time, const std::function<bool()>& should_stop) {
  StagePlan stages = plan_.stages;
  stages.seed = seed;
  stages.records = std::make_shared<Records>(records());
  std::vector<Source> sources;
  for (Stage& stage : all_stages(stages)) {
    // The rest of the round is all under sanitizers, and lacks only what a climb has found.
    if (stage.build != Build::sanitized ||
        (stage.property == property::extremes && subject.traits().has_measured_pace()))
      sources.push_back(source_of(std::move(stage)));
  }
  constexpr double share_for_own_properties = 0.5;
  std::ranges::move(sources_for_own_properties(subject, stages, share_for_own_properties),
                    std::back_inserter(sources));
  Budget budget = triage_budget(triager_.deadline());
  budget.time = time;
  budget.keeps_going = true;
  budget.known = triager_.open_faults(plan_.targets.front(), Age::new_fault);

  Search search(sources, subject, budget);
  Tally told;
  const auto advance_to = [&](double share) {
    search.advance_to(share);
    const Tally& tally = search.so_far().tally;
    scoreboard_.add_executions(TargetKind::differential, tally.boards - told.boards);
    scoreboard_.add_progress(tally.cpu - told.cpu, Extent::of(tally.reach));
    told = tally;
  };
  const auto goes_on = [&] { return !search.failure() && !should_stop(); };
  // The status and a request to stop wait no longer than this.
  constexpr Seconds step{0.2};
  try {
    for (Seconds until = step; until < time && goes_on(); until += step) advance_to(until / time);
    // Past its time, a search gives only the first turns that it still owes.
    if (goes_on()) advance_to(forever / time);
  } catch (const Interrupted&) {
    if (!search.failure()) throw;
  }
  if (search.so_far().no_verdict) triager_.give_no_verdict(*search.so_far().no_verdict);
  if (search.failure()) hand_over(worker, *search.failure());
  if (goes_on()) take_in(search.finish());
  const std::lock_guard lock(mutex_);
  records_ += *stages.records;
}

Records StageSearch::records() {
  const std::lock_guard lock(mutex_);
  return records_;
}

std::optional<WorstCase> StageSearch::worst_case(const WorkerFolder& worker) {
  constexpr Seconds time_for_a_run{1.5};
  std::optional<WorstCase> worst =
      measure_worst_case(*plan_.subject, Build::optimized, records_, time_for_a_run,
                         {.minimizing = std::nullopt, .deadline = triager_.deadline()});
  if (!worst || worst->timing.result.findings.empty()) return worst;
  hand_over(worker, worst->timing.result.findings.front());
  return std::nullopt;
}

// It waits on disk like a worker's own failure, so that a kill during triage does not lose it.
void StageSearch::hand_over(const WorkerFolder& worker, const FailingInput& failing) {
  const fs::path file =
      worker.failures(plan_.targets.front().subject) /
      fmt::format("{}-searched{}", name_of(failing.failure.kind), protocol::saved_failure_ending);
  write_file(file, to_text(failing.input));
  triager_.deal_with(failing);
  fs::remove(file);
}

void StageSearch::take_in(SearchResult result) {
  result.require(1);
  result.require_unexcused(min_unexcused_boards);
  if (result.has_passed()) has_tried_each_stage_ = true;
  const std::lock_guard lock(mutex_);
  for (const SourceTally& stage : result.sources) {
    auto sum = std::ranges::find(skipped_, stage.name, &SourceTally::name);
    if (sum == skipped_.end()) sum = skipped_.insert(sum, {stage.name});
    sum->skipped_boards += stage.skipped_boards;
  }
}

}  // namespace pincheck::fuzz
