#include "harness/search/timing.hpp"

#include <algorithm>

#include "harness/search/sources/climb.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// A single run is mostly noise and warming up, so copies of the board get this share of the time.
constexpr double share_for_copies = 1.0 / 3;

// Of two that were both stopped, the first stays.
bool is_slower(const Timing& one, const Timing& other) {
  return other.has_finished() && (!one.has_finished() || one.cpu > other.cpu);
}

}  // namespace

Sentence Timing::in_words() const {
  Sentence time = pincheck::in_words(cpu);
  if (boards == judge_case_count && has_finished()) return time;
  return say(has_finished() ? "speed.about" : "speed.more-than", time);
}

Timing time_cases(Subject& subject, Build build, const Input& cases, Seconds allowed,
                  const Budget& budget) {
  const Seconds expected_startup = subject.build(build)->estimate({}).startup;
  const Limits limits{.is_patient = true, .work = allowed + expected_startup};
  Source source = just("timing", cases, {.limits = limits, .tallies_reach = true});
  source.build = build;
  source.may_skip = true;
  Budget once = budget;
  once.time = forever;
  Timing timing{search({&source, 1}, subject, once), cases.size()};
  const Seconds startup = std::min(timing.result.tally.cpu, expected_startup);
  timing.cpu = startup + (timing.result.tally.cpu - startup) * judge_case_count / cases.size();
  return timing;
}

std::optional<WorstCase> measure_worst_case(Subject& subject, Build build, const Records& records,
                                            Seconds allowed, const Budget& budget) {
  if (!records.slowest().board) return std::nullopt;
  std::optional<WorstCase> worst;
  // A slow path that no estimate foresees comes before a board that is only long to play.
  for (const Records::Holder& board :
       {records.slowest().board, records.expected_slowest().board, records.most_memory().board}) {
    if (!board) continue;
    const bool is_for_memory = worst && board == records.most_memory().board;
    Timing timing = time_cases(subject, build, {*board}, allowed, budget);
    const std::size_t bytes = timing.result.tally.memory_bytes;
    if (!timing.result.findings.empty()) return WorstCase{*board, std::move(timing), *board};
    if (!worst) {
      worst = {*board, std::move(timing), *board, bytes};
      continue;
    }
    if (bytes > worst->memory_bytes)
      std::tie(worst->most_memory, worst->memory_bytes) = std::pair(*board, bytes);
    if (!is_for_memory && is_slower(timing, worst->timing))
      std::tie(worst->slowest, worst->timing) = std::pair(*board, std::move(timing));
  }
  const double affordable = share_for_copies * allowed * judge_case_count / worst->timing.cpu;
  if (worst->timing.has_finished() && affordable >= 2) {
    const Input copies(static_cast<std::size_t>(std::min<double>(affordable, judge_case_count)),
                       worst->slowest);
    Timing timing = time_cases(subject, build, copies, allowed, budget);
    if (timing.has_finished() || !timing.result.findings.empty()) worst->timing = std::move(timing);
  }
  worst->remarks = remarks_on(*worst);
  return worst;
}

std::optional<WorstCase> find_worst_case(Subject& subject, std::uint64_t seed, Seconds allowed) {
  const auto records = std::make_shared<Records>();
  Source source = climb("its own extremes", records, Random(seed), {.effort = effort::quick});
  source.min_turns = 2;
  source.may_skip = true;
  // However short the time, it gets through the boards that it begins with.
  const Budget budget{.time = allowed, .time_for_a_case = judge_time_limit};
  SearchResult result = search({&source, 1}, subject, budget);
  if (result.findings.empty())
    return measure_worst_case(subject, Build::optimized, *records, allowed, budget);
  const Board board = result.findings[0].input.back();
  return WorstCase{board, {std::move(result)}, board};
}

Sentences remarks_on(const WorstCase& worst, Seconds time_limit, const std::string& interpreter) {
  Sentence time = say("worst.time", worst.slowest.size(), worst.timing.in_words());
  if (!interpreter.empty()) time = say("speed.under", time, interpreter);
  Sentences remarks{say(worst.timing.cpu <= time_limit ? "speed.enough" : "worst.too-slow", time,
                        in_words(time_limit))};
  if (worst.memory_bytes > 0) {
    remarks.push_back(say("worst.memory", worst.most_memory.size(),
                          in_megabytes(worst.memory_bytes), in_megabytes(judge_memory_bytes)));
  }
  return remarks;
}

}  // namespace pincheck
