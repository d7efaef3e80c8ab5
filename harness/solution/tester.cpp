#include "harness/solution/tester.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "board/legality.hpp"
#include "harness/solution/examiner.hpp"
#include "properties/cause.hpp"
#include "properties/generators/shapes.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// A first batch is small, so that a hang in it is cheap.
constexpr std::size_t first_batch_size = 16;
constexpr std::size_t max_batch_cells = 500'000;
constexpr int min_runs_in_a_turn = 3;

// A stage, and how far it has got.
struct Lane {
  Stage stage;
  StageTally tally{stage.name};
  std::size_t batch_size = first_batch_size;
  bool applies = true;
  bool has_begun = false;
};

class Tester {
 public:
  Tester(Solution& solution, const TestOptions& options) : solution_(solution), options_(options) {}

  TestResult run(std::vector<Stage> stages) && {
    std::vector<Lane> lanes;
    lanes.reserve(stages.size());
    for (Stage& stage : stages) lanes.push_back({std::move(stage)});
    try {
      go_round(lanes);
      if (!is_done()) report_format_flaw();
      if (result_.reports.empty()) remark_on_speed();
      if (result_.reports.empty()) remark_on_full_board();
    } catch (const Interrupted&) {
      // What has been found so far is the result.
    }
    result_.was_interrupted = interrupted();
    for (const Lane& lane : lanes) {
      if (lane.applies) result_.stages.push_back(lane.tally);
    }
    return std::move(result_);
  }

 private:
  bool is_done() const { return !result_.reports.empty() && !options_.keeps_going; }

  void go_round(std::vector<Lane>& lanes) {
    // The last part of the budget is for timing the program.
    const Timer timer(options_.budget * 0.92);
    Seconds round = std::min(options_.budget / 16, Seconds{3});
    for (bool is_first = true; is_first || !timer.expired(); is_first = false) {
      double weights = 0;
      for (const Lane& lane : lanes)
        weights += lane.applies && !lane.tally.is_complete ? lane.stage.weight : 0;
      for (Lane& lane : lanes) {
        if (is_done() || (!is_first && timer.expired())) return;
        if (lane.applies && !lane.tally.is_complete)
          take_turn(lane, round * lane.stage.weight / weights, is_first);
      }
      round = std::min({2 * round, timer.left() + Seconds{0.1}, Seconds{60}});
    }
  }

  void take_turn(Lane& lane, Seconds length, bool is_first) {
    ProgramCheck* check = solution_.check(lane.stage.build);
    lane.applies = check != nullptr;
    const Timer turn(length);
    for (int runs = 0; lane.applies && !lane.tally.is_complete && !is_done(); ++runs) {
      if (turn.expired() && runs >= (is_first ? min_runs_in_a_turn : 1)) break;
      run_batch(lane, *check, std::max(turn.left(), 2 * check->runner().pace().startup()));
    }
    lane.tally.time += turn.elapsed();
  }

  void run_batch(Lane& lane, ProgramCheck& check, Seconds time) {
    Pace& pace = check.runner().pace();
    const std::size_t limit = std::min(lane.batch_size, check.cases_per_search() - 1);
    Input cases;
    Seconds expected{0};
    for (std::size_t cells = 0;
         cases.size() < limit && expected < time && cells < max_batch_cells;) {
      const Input drawn = lane.stage.next();
      lane.tally.is_complete = drawn.empty();
      if (drawn.empty()) break;
      const Seconds cost = pace.expected(pace.workload_of(drawn));
      // A stage's first boards are among its cheapest, and are played out whatever they cost.
      if (std::exchange(lane.has_begun, true) && cost > options_.budget / 10) {
        // It cannot be played out, but a stack overflows within the first long game.
        if (auto failure = check.glance(drawn, options_.budget / 80))
          follow_up(lane.stage.build, {drawn, *failure});
        break;
      }
      expected += cost;
      cells += drawn[0].cell_count();
      cases.insert(cases.end(), drawn.begin(), drawn.end());
      if (lane.stage.runs_alone) break;
    }
    if (cases.empty() || is_done()) return;

    if (options_.on_progress) options_.on_progress(lane.stage, boards_ += cases.size());
    std::optional<FailingInput> failing = check.search(cases);
    if (!failing || failing->failure.kind != FailureKind::endless_loop)
      lane.tally.boards += cases.size();
    lane.batch_size =
        failing ? first_batch_size : std::min(4 * lane.batch_size, check.cases_per_search());
    if (failing) follow_up(lane.stage.build, *std::move(failing));
  }

  bool is_known(const Cause& cause) const {
    return std::ranges::any_of(known_, [&](const Cause& known) { return known.explains(cause); });
  }

  void follow_up(Build build, FailingInput failing) {
    const Failure failure = failing.failure;
    const Input blamed =
        failure.case_index ? Input{failing.input[*failure.case_index]} : failing.input;
    Cause cause = cause_of(failure, blamed);
    cause.ingredients |= ingredient::several_cases;
    if (is_known(cause)) return;
    // A slow program would otherwise spend the whole budget being cleared again and again.
    if (failure.kind == FailureKind::endless_loop && doubtful_hangs_ >= 2 &&
        std::ranges::max(blamed, {}, &Board::size).size() > 24)
      return;

    MinimizeOptions minimizing = options_.minimizing;
    if (!known_.empty())
      minimizing.admits = [&](const Input& input) { return !is_known(cause_of(failure, input)); };
    std::optional<Report> report = examine(solution_, build, std::move(failing), minimizing);
    if (!report) {
      doubtful_hangs_ += failure.kind == FailureKind::endless_loop ? 1 : 0;
      return;
    }
    const Cause found = cause_of(report->finding.failure, report->finding.input);
    if (!is_known(found)) result_.reports.push_back(*std::move(report));
    known_.push_back(found);
    // As it showed before the sanitizers named it.
    known_.push_back({failure.kind, failure.site, found.ingredients});
  }

  void report_format_flaw() {
    ProgramCheck& check = *solution_.check(Build::optimized);
    if (!check.format_flaw()) return;
    check.insist_on_format(true);
    std::optional<FailingInput> failing = check.search(check.format_flaw()->input);
    check.insist_on_format(false);
    if (failing) follow_up(Build::optimized, *std::move(failing));
  }

  void remark_on_speed() {
    ProgramCheck& check = *solution_.check(Build::optimized);
    Runner& runner = check.runner();
    Random random(0);
    Input cases{shapes::uniform(random, judge_max_size)};
    const Seconds one = runner.pace().expected(runner.pace().workload_of(cases));
    const Seconds allowed = std::max(options_.budget / 12, Seconds{0.5});
    while (cases.size() < judge_case_count && one * (cases.size() + 1) < allowed)
      cases.push_back(shapes::uniform(random, judge_max_size));

    const Seconds suspicious = runner.pace().suspicious_after(runner.pace().workload_of(cases));
    const Run run = runner.run(cases, 4 * allowed + runner.pace().startup());
    const std::optional<Failure> failure = check.judge(cases, run);
    if (failure && (failure->kind != FailureKind::endless_loop || run.time > suspicious))
      follow_up(Build::optimized, {cases, *failure});
    if (!result_.reports.empty()) return;

    const Seconds startup = std::min(run.time, runner.pace().startup());
    const Seconds total = startup + (run.time - startup) * judge_case_count / cases.size();
    const bool is_whole = cases.size() == judge_case_count && !run.breakdown;
    result_.remarks.push_back(
        fmt::format("50 ordinary boards of N = 100 take it {}{}{}; the judge allows {}{}.",
                    run.breakdown ? "more than "
                    : is_whole    ? ""
                                  : "about ",
                    describe(total), is_whole ? "" : fmt::format(" (going by {})", cases.size()),
                    describe(solution_.judge_time_limit()),
                    total > solution_.judge_time_limit() ? ", so it may be too slow" : ""));
    if (doubtful_hangs_ > 0) {
      result_.remarks.emplace_back(
          "On some boards it ran far longer than its pace suggests, but no endless loop could be "
          "shown.");
    }
  }

  void remark_on_full_board() {
    const std::optional<Failure> failure =
        solution_.check(Build::optimized)->run({Board(Grid(judge_min_size, Tile::square))});
    if (!failure) return;
    result_.remarks.push_back(fmt::format(
        "On a board with no empty cell it {}, where pincheck says 0. The problem leaves such a "
        "board undefined.",
        failure->actual ? fmt::format("answers {}", failure->actual->score) : "gives no answer"));
  }

  Solution& solution_;
  const TestOptions& options_;
  TestResult result_;
  std::vector<Cause> known_;
  std::uint64_t boards_ = 0;
  int doubtful_hangs_ = 0;
};

}  // namespace

TestResult test_solution(Solution& solution, std::vector<Stage> stages,
                         const TestOptions& options) {
  return Tester(solution, options).run(std::move(stages));
}

}  // namespace pincheck
