#include "solutions/tester.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "harness/generators/families.hpp"
#include "harness/generators/shapes.hpp"
#include "solutions/profile.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// The last parts of the budget are for timing the solution, on ordinary boards and at its worst.
constexpr double share_for_timing = 0.06;
constexpr double share_for_the_worst_case = 0.1;
constexpr Seconds least_for_timing{0.5};
constexpr Seconds work_for_a_profile{0.2};
constexpr std::uint64_t boards_before_timing = 2000;

// As many ordinary boards of N = 100 as fit in the work allowed. They are checked like any others.
Timing time_large_boards(Subject& subject, Build build, Seconds allowed, const Budget& budget,
                         std::size_t max_boards = judge_case_count) {
  Random random(0);
  Input cases{shapes::uniform(random, judge_max_size)};
  const Estimate one = subject.build(build)->estimate(cases);
  while (cases.size() < max_boards && one.work * (cases.size() + 1) < allowed) {
    cases.push_back(shapes::uniform(random, judge_max_size));
  }
  return time_cases(subject, build, cases, 4 * allowed, budget);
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
  timing = time_large_boards(subject, build, allowed, budget, 1);
  if (timing.result.has_passed() && timing.has_finished() &&
      timing.result.tally.cpu < allowed / 2) {
    Timing more = time_large_boards(subject, build, allowed, budget);
    if (more.has_finished() || !more.result.findings.empty()) return more;
  }
  return timing;
}

Sentence remark_on_speed(const Timing& timing, const std::string& interpreter, Seconds time_limit) {
  const bool is_whole = timing.boards == judge_case_count && timing.has_finished();
  Sentence speed = say("speed.time", timing.in_words());
  if (!interpreter.empty()) speed = say("speed.under", speed, interpreter);
  if (!is_whole) speed = say("speed.estimated", speed, timing.boards);
  const char* too_slow = interpreter.starts_with("CPython") ? "speed.pypy" : "speed.too-slow";
  return say(timing.cpu <= time_limit ? "speed.enough" : too_slow, speed, in_words(time_limit));
}

// Times a solution that has passed, as the judge would run it.
class Timekeeper {
 public:
  Timekeeper(Solution& solution, Budget budget, SearchResult& result, Afterword& afterword)
      : solution_(solution), budget_(std::move(budget)), result_(result), afterword_(afterword) {
    budget_.time = forever;
    if (const auto& as_on_the_judge = solution.built().as_on_the_judge) timed_ = as_on_the_judge();
    if (timed_.program) budget_.minimizing.reset();
    if (subject().build(Build::uncounted) != nullptr) build_ = Build::uncounted;
  }

  void time_ordinary_boards(Seconds allowed) {
    const bool has_run = !timed_.program && build_ == Build::optimized;
    const Timing timing = has_run ? time_large_boards(subject(), build_, allowed, budget_)
                                  : time_afresh(subject(), build_, allowed, budget_);
    if (!timed_.program && timing.result.skipped_boards() == 0 && !budget_.deadline.has_passed())
      result_.no_verdict = timing.result.no_verdict;
    const Seconds limit = solution_.built().time_limit;
    if (!take_failures(timing) && timing.boards > 0 &&
        (timing.has_finished() || timing.cpu > limit))
      afterword_.remarks.push_back(remark_on_speed(timing, timed_.interpreter, limit));
  }

  void time_the_worst_case(const Records& records, Seconds allowed) {
    std::optional<WorstCase> worst =
        measure_worst_case(subject(), build_, records, allowed, budget_);
    if (!worst || take_failures(worst->timing)) return;
    // A plain solution finishes the longest game only where nothing counts its work.
    result_.tally.reach += worst->timing.result.tally.reach;
    Sentences& remarks = worst->remarks;
    remarks = remarks_on(*worst, solution_.built().time_limit, timed_.interpreter);
    if (const auto lines =
            remark_on_busy_lines(solution_, worst->slowest, work_for_a_profile, budget_.deadline))
      remarks.insert(remarks.begin() + 1, *lines);
    afterword_.worst_case = std::move(worst);
  }

 private:
  Subject& subject() { return timed_.program ? *timed_.program : solution_.subject(); }

  // No replay uses the judge's interpreter, so what fails under it can be no finding. It may also
  // just lack a module, as the judge would.
  bool take_failures(const Timing& timing) {
    for (const Finding& finding : timing.result.findings) {
      if (!timed_.program) {
        result_.findings.push_back(finding);
      } else if (finding.failure.kind == FailureKind::wrong_answer) {
        result_.no_verdict = say("undecided.interpreter", timed_.interpreter);
      } else if (!std::exchange(has_warned_, true)) {
        afterword_.remarks.push_back(
            say("warning.interpreter", timed_.interpreter, finding.failure.detail));
      }
    }
    return !timing.result.findings.empty();
  }

  Solution& solution_;
  Budget budget_;
  SearchResult& result_;
  Afterword& afterword_;
  // Only for a language whose speed depends on the interpreter.
  Timed timed_;
  Build build_ = Build::optimized;
  bool has_warned_ = false;
};

}  // namespace

void time_the_worst_case(Solution& solution, const Records& records, Seconds allowed,
                         const Budget& budget, SearchResult& result, Afterword& afterword) {
  Timekeeper(solution, budget, result, afterword).time_the_worst_case(records, allowed);
}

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

SearchResult test_solution(Solution& solution, const StagePlan& plan, Budget budget,
                           Afterword& afterword) {
  budget.deadline = budget.deadline.within(budget.in_all());
  const Deadline overtime = budget.deadline.within(budget.with_overtime());
  Subject& subject = solution.subject();
  budget.may_change_kind = !budget.keeps_going;
  Budget searching = budget;
  searching.time *= 1 - share_for_timing - share_for_the_worst_case;
  searching.enough_boards = handful_of_boards;
  std::vector<Source> stages = all_sources(plan);
  SearchResult result = search(stages, subject, searching);
  if (!result.has_passed()) return result;

  Sentences& remarks = afterword.remarks;
  const std::optional<Sentence> warning = warning_of_stray_spaces(subject, budget.deadline);
  if (!overtime.has_passed()) {
    Timekeeper timekeeper(solution, budget, result, afterword);
    timekeeper.time_ordinary_boards(std::max(share_for_timing * budget.time, least_for_timing));
    if (result.has_passed() && !overtime.has_passed())
      timekeeper.time_the_worst_case(
          *plan.records, std::max(share_for_the_worst_case * budget.time, least_for_timing));
  }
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
