#include "fuzz/campaign/stage_search.hpp"

#include <fmt/format.h>

#include "board/text/writer.hpp"
#include "fuzz/target/protocol.hpp"
#include "support/interrupt.hpp"

namespace pincheck::fuzz {
namespace {

// About a sixth of the time.
constexpr double weight_of_the_corpus = 15;

// The status and a request to stop wait no longer than this.
constexpr Seconds search_step{0.2};

// A known hang would otherwise take a round for each look at one of its boards.
constexpr Seconds work_for_recognizing{2};

constexpr Seconds past_any_deadline{1e9};

}  // namespace

StageSearch::StageSearch(const CampaignFolder& campaign, const CampaignPlan& plan, Triager& triager,
                         Scoreboard& scoreboard)
    : plan_(plan),
      triager_(triager),
      scoreboard_(scoreboard),
      corpus_(campaign, campaign.shard(plan.shard_name), plan.subject->traits()),
      extremes_(campaign, campaign.shard(plan.shard_name)) {}

void StageSearch::run(const Round& round) {
  extremes_.catch_up();
  StagePlan stages = plan_.stages;
  stages.seed = round.seed;
  stages.records = std::make_shared<Records>(records());
  stages.earlier_extremes = [this] { return extremes_.next_earlier_one(); };
  std::vector<Source> sources = sources_for(round, stages);
  // Once the run is over and red, looking into further failures is not worth a wait.
  const auto is_moot = [&] { return triager_.has_open_finding() && round.should_stop(); };
  const auto clock = [&] { return steady_time() + (is_moot() ? past_any_deadline : Seconds{0}); };
  Budget budget =
      triage_budget(Deadline(std::min(triager_.deadline().left(), past_any_deadline / 2), clock));
  budget.recognizing_work = work_for_recognizing;
  budget.time = round.time;
  budget.keeps_going = true;
  budget.known = triager_.open_faults(plan_.targets.front(), Age::new_fault);

  Search search(sources, round.subject, budget);
  SearchResult told;
  const auto goes_on = [&] { return !search.failure() && !round.should_stop(); };
  const auto advance_to = [&](double share) {
    while (goes_on()) {
      const bool is_there = search.advance_to(share);
      report(search.so_far(), told, *stages.records);
      if (is_there) return;
      if (const std::optional<KnownFault> fault = hand_over(round.worker, *search.failure()))
        search.put_failure_down_to(*fault);
    }
  };
  try {
    for (Seconds until = search_step; until < round.time && goes_on(); until += search_step)
      advance_to(until / round.time);
    // Past its time, a search gives only the first turns that it still owes.
    advance_to(forever / round.time);
  } catch (const Interrupted&) {
    if (search.failure()) hand_over(round.worker, *search.failure());
    keep(*stages.records);
    throw;
  }
  if (search.so_far().no_verdict && !is_moot())
    triager_.give_no_verdict(*search.so_far().no_verdict);
  if (const std::optional<FailingInput> flaw = search.take_format_flaw())
    hand_over(round.worker, *flaw);
  if (goes_on()) take_in(search.finish());
  keep(*stages.records);
}

void StageSearch::keep(const Records& of_a_round) {
  const std::lock_guard lock(mutex_);
  records_ += of_a_round;
  extremes_.keep(records_);
  if (const auto& [work, board] = records_.slowest(); board) scoreboard_.note_slowest(*board, work);
}

std::vector<Source> StageSearch::sources_for(const Round& round, const StagePlan& stages) {
  std::vector<Stage> all = all_stages(stages);
  // libFuzzer's turn lacks only what a climb has found.
  std::erase_if(all, [&](const Stage& stage) {
    return round.was_fuzzed && stage.build == Build::sanitized &&
           !(stage.property == property::extremes && round.subject.traits().has_measured_pace());
  });
  if (!round.was_fuzzed) {
    corpus_.catch_up();
    scoreboard_.note_coverage(Feedback::inputs, 0, corpus_.features(), false);
    all.push_back({"the corpus and its edits", property::new_games, weight_of_the_corpus,
                   corpus_.inputs_and_edits(Random(round.seed))});
  }
  const auto on_pass = [this, &round](const Board& board, Start best) {
    note_pass({board, best}, !round.was_fuzzed);
  };
  std::vector<Source> sources;
  sources.reserve(all.size());
  for (Stage& stage : all) sources.push_back(source_of(std::move(stage), on_pass));
  std::ranges::move(sources_for_own_properties(round.subject, stages, share_for_own_properties),
                    std::back_inserter(sources));
  return sources;
}

void StageSearch::note_pass(const DecidingGame& best, bool keeps_the_corpus) {
  scoreboard_.add_game(best);
  if (keeps_the_corpus && corpus_.offer(best))
    scoreboard_.note_coverage(Feedback::inputs, 0, corpus_.features(), true);
}

void StageSearch::report(const SearchResult& now, SearchResult& told, const Records& records) {
  scoreboard_.add_executions(
      TargetKind::differential,
      now.tally.boards + now.known_breakdowns - told.tally.boards - told.known_breakdowns);
  scoreboard_.add_progress(now.tally.cpu - told.tally.cpu, {});
  const int features = records.features();
  scoreboard_.note_coverage(Feedback::extremes, records.edges(), features,
                            features > scoreboard_.features(Feedback::extremes));
  for (const auto& [finding, hits] : now.known_hits) {
    if (hits > told.known_hits[finding])
      triager_.add_hits(finding, hits - told.known_hits[finding]);
  }
  told = {
      .known_hits = now.known_hits, .known_breakdowns = now.known_breakdowns, .tally = now.tally};
}

Records StageSearch::records() {
  const std::lock_guard lock(mutex_);
  return records_;
}

Afterword StageSearch::afterword(const WorkerFolder& worker) {
  Afterword afterword{remarks_on_skipped_boards(skipped_)};
  SearchResult result;
  plan_.add_afterword(records_, {.minimizing = std::nullopt, .deadline = triager_.deadline()},
                      result, afterword);
  if (result.no_verdict) triager_.give_no_verdict(*result.no_verdict);
  if (!result.findings.empty()) hand_over(worker, result.findings.front());
  if (const std::optional<WorstCase>& worst = afterword.worst_case)
    scoreboard_.note_slowest(worst->slowest, records_.slowest().value, in_english(worst->remarks));
  return afterword;
}

// It waits on disk like a worker's own failure, so that a kill during triage does not lose it.
std::optional<KnownFault> StageSearch::hand_over(const WorkerFolder& worker,
                                                 const FailingInput& failing) {
  const fs::path file =
      worker.failures(plan_.targets.front().subject) /
      fmt::format("{}-searched{}", name_of(failing.failure.kind), protocol::saved_failure_ending);
  write_file(file, to_text(failing.input));
  std::optional<KnownFault> fault = triager_.deal_with(failing);
  fs::remove(file);
  return fault;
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
