#include "solutions/tester.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "harness/generators/families.hpp"
#include "harness/generators/shapes.hpp"
#include "harness/search/sources/stages.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// The last part of the budget is for timing the solution.
constexpr double share_for_timing = 0.08;
constexpr std::uint64_t boards_before_timing = 2000;

struct Timing {
  SearchResult result;
  std::size_t boards = 0;
  // For the judge's 50 boards.
  Seconds cpu{0};

  bool has_finished() const { return result.tally.boards == boards; }
};

// As many ordinary boards of N = 100 as fit in the work allowed. They are checked like any others.
Timing time_ordinary_boards(Subject& subject, Build build, Seconds allowed, const Budget& budget,
                            std::size_t max_boards = judge_case_count) {
  Random random(0);
  Input cases{shapes::uniform(random, judge_max_size)};
  const Estimate one = subject.build(build)->estimate(cases);
  while (cases.size() < max_boards && one.work * (cases.size() + 1) < allowed) {
    cases.push_back(shapes::uniform(random, judge_max_size));
  }
  Source source = just("timing", cases, {.limits = {.work = 4 * allowed + one.startup}});
  source.build = build;
  source.may_skip = true;
  Timing timing{search({&source, 1}, subject, budget), cases.size()};
  const Seconds startup = std::min(timing.result.tally.cpu, one.startup);
  timing.cpu = startup + (timing.result.tally.cpu - startup) * judge_case_count / cases.size();
  return timing;
}

// For a build that the search has not run. Small boards show its pace, and then large ones.
Timing time_afresh(Subject& subject, Build build, Seconds allowed, const Budget& budget) {
  Source small = batches_of("small boards",
                            [stream = BoardStream({{judge_min_size, 12}}, Random(0))]() mutable {
                              return stream.take(1);
                            });
  small.build = build;
  small.may_skip = true;
  Budget briefly = budget;
  briefly.time = allowed / 2;
  briefly.boards = boards_before_timing;
  Timing timing{search({&small, 1}, subject, briefly)};
  // On a busy machine that short time may be over before the first answer.
  const bool was_cut_short = timing.result.tally.boards == 0 && timing.result.findings.empty() &&
                             timing.result.skipped_boards() > 0;
  if (!timing.result.has_passed() && !was_cut_short) return timing;
  timing = time_ordinary_boards(subject, build, allowed, budget, 1);
  if (timing.result.has_passed() && timing.has_finished() &&
      timing.result.tally.cpu < allowed / 2) {
    Timing more = time_ordinary_boards(subject, build, allowed, budget);
    if (more.has_finished() || !more.result.findings.empty()) return more;
  }
  return timing;
}

Sentence remark_on_speed(const Timing& timing, const std::string& interpreter,
                         Seconds judge_time_limit) {
  const bool is_whole = timing.boards == judge_case_count && timing.has_finished();
  Sentence time = in_words(timing.cpu);
  if (!is_whole) time = say(timing.has_finished() ? "speed.about" : "speed.more-than", time);
  Sentence speed = say("speed.time", time);
  if (!interpreter.empty()) speed = say("speed.under", speed, interpreter);
  if (!is_whole) speed = say("speed.estimated", speed, timing.boards);
  const char* too_slow = interpreter.starts_with("CPython") ? "speed.pypy" : "speed.too-slow";
  return say(timing.cpu <= judge_time_limit ? "speed.enough" : too_slow, speed,
             in_words(judge_time_limit));
}

// Adds a remark on the solution's speed, or a finding if it fails on the way.
void time_solution(Solution& solution, Seconds allowed, Budget budget, SearchResult& result,
                   Sentences& remarks) {
  const Built& built = solution.built();
  Subject& subject = solution.subject();
  Timed timed;
  Timing timing;
  if (built.as_on_the_judge) {
    timed = built.as_on_the_judge();
    budget.minimizing.reset();
    if (timed.program) timing = time_afresh(*timed.program, Build::optimized, allowed, budget);
    // No replay uses this interpreter, so what fails under it can be no finding. It may also just
    // lack a module, as the judge would.
    for (const Finding& finding : timing.result.findings) {
      const Failure& failure = finding.failure;
      if (failure.kind == FailureKind::wrong_answer) {
        result.no_verdict = say("undecided.interpreter", timed.interpreter);
      } else {
        remarks.push_back(say("warning.interpreter", timed.interpreter, failure.detail));
      }
    }
  } else {
    timing = subject.build(Build::uncounted) != nullptr
                 ? time_afresh(subject, Build::uncounted, allowed, budget)
                 : time_ordinary_boards(subject, Build::optimized, allowed, budget);
    result.findings = timing.result.findings;
    if (timing.result.skipped_boards() == 0 && !budget.deadline.has_passed())
      result.no_verdict = timing.result.no_verdict;
  }
  if (timing.boards > 0 && timing.result.findings.empty() &&
      (timing.has_finished() || timing.cpu > built.judge_time_limit))
    remarks.push_back(remark_on_speed(timing, timed.interpreter, built.judge_time_limit));
}

// It takes a plain solution a second, and the counter would make that too long.
void try_the_longest_game(Subject& subject, Seconds allowed, const Budget& budget,
                          SearchResult& result) {
  Random random(0);
  const Input cases{shapes::longest_serpentine(random, judge_max_size)};
  Subject* uncounted = subject.build(Build::uncounted);
  if (uncounted == nullptr || uncounted->estimate(cases).work > 4 * allowed) return;
  Source source =
      just("the longest game", cases, {.limits = {.work = allowed}, .tallies_reach = true});
  source.build = Build::uncounted;
  source.may_skip = true;
  const SearchResult tried = search({&source, 1}, subject, budget);
  result.findings = tried.findings;
  result.tally.reach += tried.tally.reach;
}

}  // namespace

std::optional<Failure> failure_on_text(Subject& subject, const Input& cases,
                                       const std::string& text, const Deadline& deadline) {
  const Limits verbatim{.deadline = deadline,
                        .is_patient = true,
                        .write = [&](std::span<const Board>) { return text; }};
  const Verdict verdict = check(subject, cases, {.limits = verbatim}).verdict;
  if (failure_in(verdict) == nullptr ||
      !is_pass(check(subject, cases, {.limits = {deadline}}).verdict))
    return std::nullopt;
  return *failure_in(verdict);
}

std::optional<Sentence> warning_of_stray_spaces(Subject& subject, const Deadline& deadline) {
  if (!subject.traits().reads_files()) return std::nullopt;
  const Input cases = BoardStream({{judge_min_size, 10}}, Random(0)).take(3);
  if (!failure_on_text(subject, cases, to_text(cases, {.size = {1, 1}}), deadline))
    return std::nullopt;
  return say("warning.stray-space");
}

SearchResult test_solution(Solution& solution, std::vector<Source> stages, Budget budget,
                           Sentences& remarks) {
  budget.deadline = budget.deadline.within(budget.in_all());
  const Deadline overtime = budget.deadline.within(budget.with_overtime());
  Subject& subject = solution.subject();
  const Seconds allowed = std::max(budget.time * share_for_timing, Seconds{0.5});
  budget.may_change_kind = !budget.keeps_going;
  Budget searching = budget;
  searching.time *= 1 - share_for_timing;
  searching.enough_boards = handful_of_boards;
  SearchResult result = search(stages, subject, searching);
  if (!result.has_passed()) return result;

  const std::optional<Sentence> warning = warning_of_stray_spaces(subject, budget.deadline);
  budget.time = forever;
  if (!overtime.has_passed()) time_solution(solution, allowed, budget, result, remarks);
  if (result.has_passed() && !overtime.has_passed())
    try_the_longest_game(subject, 1.5 * allowed, budget, result);
  if (!result.has_passed()) return result;
  if (warning) remarks.push_back(*warning);
  std::ranges::move(remarks_on_skipped_boards(result.sources), std::back_inserter(remarks));
  if (overtime.has_passed()) return result;

  const Run full = subject.run(Input{Board(Grid(judge_min_size, Tile::square))}, {budget.deadline});
  if (is_pass(full.ending) ? full.answers[0].score == 0 : failure_in(full.ending) == nullptr)
    return result;
  remarks.push_back(say("remark.full-board", is_pass(full.ending)
                                                 ? say("remark.answers", full.answers[0].score)
                                                 : say("remark.no-answer")));
  return result;
}

}  // namespace pincheck
