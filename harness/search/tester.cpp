#include "harness/search/tester.hpp"

#include <fmt/format.h>

#include "board/legality.hpp"
#include "harness/generators/shapes.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// The last part of the budget is for timing the solution.
constexpr double share_for_timing = 0.08;

struct Timing {
  SearchResult result;
  std::size_t boards = 0;
  // For the judge's 50 boards.
  Seconds cpu{0};

  bool has_finished() const { return result.tally.boards == boards; }
};

// As many ordinary boards of N = 100 as fit in the time. They are checked like any others.
Timing time_ordinary_boards(Subject& subject, Seconds allowed, const Budget& budget) {
  Random random(0);
  Input cases{shapes::uniform(random, judge_max_size)};
  const Estimate one = subject.estimate(cases);
  while (cases.size() < judge_case_count && one.work * (cases.size() + 1) < allowed) {
    cases.push_back(shapes::uniform(random, judge_max_size));
  }
  Source source = just("timing", cases, {.limits = {.time = 4 * allowed + one.startup}});
  source.may_skip = true;
  Timing timing{search({&source, 1}, subject, budget), cases.size()};
  const Seconds startup = std::min(timing.result.tally.cpu, one.startup);
  timing.cpu = startup + (timing.result.tally.cpu - startup) * judge_case_count / cases.size();
  return timing;
}

std::string remark_on_speed(const Timing& timing, const std::string& interpreter,
                            Seconds judge_time_limit) {
  const bool is_whole = timing.boards == judge_case_count && timing.has_finished();
  return fmt::format(
      "50 ordinary boards of N = 100 take it {}{} of CPU time{}{}; the judge allows {}{}.",
      !timing.has_finished() ? "more than "
      : is_whole             ? ""
                             : "about ",
      describe(timing.cpu), interpreter.empty() ? "" : " under " + interpreter,
      is_whole ? "" : fmt::format(", going by {}", timing.boards), describe(judge_time_limit),
      timing.cpu <= judge_time_limit       ? ""
      : interpreter.starts_with("CPython") ? " under PyPy, which is much faster"
                                           : ", so it may be too slow");
}

// The judge's interpreter only gives a time. What else goes wrong under it is not held against
// anybody.
std::optional<Timing> time_as_on_the_judge(const Built& built, Seconds allowed, Budget budget) {
  if (!built.as_on_the_judge) return std::nullopt;
  budget.minimizing.reset();
  // It has shown no pace yet: first its start-up, then one board.
  built.as_on_the_judge->run(Input{Board(Grid(judge_min_size))}, {});
  Timing timing = time_ordinary_boards(*built.as_on_the_judge, allowed, budget);
  if (timing.has_finished() && timing.boards < judge_case_count)
    timing = time_ordinary_boards(*built.as_on_the_judge, allowed, budget);
  return timing.has_finished() && timing.result.has_passed() ? std::optional(timing) : std::nullopt;
}

}  // namespace

SearchResult test_solution(Solution& solution, std::vector<Source> stages, Budget budget,
                           std::vector<std::string>& remarks) {
  Subject& subject = solution.subject();
  const Built& built = solution.built();
  const Seconds allowed = std::max(budget.time * share_for_timing, Seconds{0.5});
  budget.time *= 1 - share_for_timing;
  SearchResult result = search(stages, subject, budget);
  if (!result.has_passed()) return result;

  budget.time = forever;
  if (const std::optional<Timing> timing = time_as_on_the_judge(built, allowed, budget)) {
    remarks.push_back(remark_on_speed(*timing, built.judges_interpreter, built.judge_time_limit));
  } else {
    const Timing own = time_ordinary_boards(subject, allowed, budget);
    result.findings = own.result.findings;
    if (!own.has_finished() && own.result.skipped_boards == 0)
      result.no_verdict = own.result.no_verdict;
    if (!result.has_passed()) return result;
    remarks.push_back(remark_on_speed(own, built.interpreter, built.judge_time_limit));
  }
  if (result.skipped_boards > 0) {
    remarks.push_back(fmt::format("Not tried, because it is too slow for them: {}.",
                                  counted(result.skipped_boards, "board")));
  }

  const Run full = subject.run(Input{Board(Grid(judge_min_size, Tile::square))}, {});
  if (is_pass(full.ending) && full.answers[0].score == 0) return result;
  remarks.push_back(fmt::format(
      "On a board with no empty cell it {}, where pincheck says 0. The problem leaves such a board "
      "undefined.",
      is_pass(full.ending) ? fmt::format("answers {}", full.answers[0].score) : "gives no answer"));
  return result;
}

}  // namespace pincheck
