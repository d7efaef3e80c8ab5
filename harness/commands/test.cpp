#include <fmt/core.h>

#include "harness/cli/board_file.hpp"
#include "harness/cli/installation.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/conclusion.hpp"
#include "harness/commands/options.hpp"
#include "harness/commands/solution_choice.hpp"
#include "harness/solution/examiner.hpp"
#include "harness/solution/tester.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr Option time_option{"--time", "T",
                             "How long to search (default: 15s; 40s for Java and Python)"};
constexpr Option minimize_time_option{
    "--minimize-time", "T",
    "How long to minimize each finding (default: half of --time, 10s to 2m)"};
constexpr Option keep_going_option{"--keep-going", "",
                                   "Go on after a finding, and collect those with other causes"};
constexpr Option input_option{"--input", "FILE", "Run only the cases of this file"};

std::vector<Input> regression_inputs() {
  std::vector<Input> inputs;
  for (const fs::path& file : entries_of(data_path("regressions"))) {
    if (file.extension() == ".txt") inputs.push_back(read_board_file(file));
  }
  return inputs;
}

TestResult search(const Arguments& arguments, const SolutionChoice& choice, Solution& solution,
                  std::uint64_t seed, Progress& progress) {
  TestOptions options{.budget = arguments.duration(time_option).value_or(solution.default_budget()),
                      .keeps_going = arguments.has(keep_going_option)};
  const Seconds usual_minimizing = std::clamp(options.budget / 2, Seconds{10}, Seconds{120});
  options.minimizing = minimizing_with(
      progress, arguments.duration(minimize_time_option).value_or(usual_minimizing));
  options.on_progress = [&](const Stage& stage, std::uint64_t boards) {
    progress.update([&] { return counted(boards, "board") + "; now: " + stage.name; });
  };
  TestResult result = test_solution(solution, make_stages(seed, regression_inputs()), options);
  for (Report& report : result.reports) {
    choice.complete(report, solution);
    report.seed = seed;
  }
  return result;
}

TestResult replay(const Input& input, const SolutionChoice& choice, Solution& solution,
                  const MinimizeOptions& minimizing) {
  TestResult result{
      .stages = {{.name = "the given cases", .boards = input.size(), .is_complete = true}}};
  if (auto report = choice.examine_input(solution, input, minimizing))
    result.reports.push_back(*std::move(report));
  if (!is_judge_legal(input))
    result.remarks.emplace_back(
        "The judge would not give this input, so it may be no fault to fail on it. Boards with no "
        "empty cell were left out.");
  return result;
}

std::string describe_result(const TestResult& result, std::uint64_t boards, Seconds time,
                            const std::string& subject) {
  const std::string effort = fmt::format("{} in {}", counted(boards, "board"), describe(time));
  std::string text;
  if (!result.reports.empty()) {
    text = fmt::format("FAILED: {} after {}.\n", counted(result.reports.size(), "finding"), effort);
  } else {
    text = fmt::format("{}: {} was right on {}. That is evidence, not proof.\n",
                       result.was_interrupted ? "Interrupted with no failure so far" : "Passed",
                       printable(subject), effort);
    for (const StageTally& stage : result.stages) {
      text += fmt::format("{:>11}  {}{}\n", grouped(stage.boards), stage.name,
                          stage.is_complete ? " (all of them)" : "");
    }
  }
  for (const std::string& remark : result.remarks) text += "Remark: " + remark + '\n';
  return text;
}

ExitCode run_test(const Arguments& arguments) {
  const SolutionChoice choice(arguments, 0);
  if (!choice.is_given()) throw UsageError("give a SOURCE file, or a command after --");
  check_destinations(arguments);
  // A bad time is refused before anything is compiled.
  arguments.duration(time_option);
  const Seconds replay_minimizing = arguments.duration(minimize_time_option).value_or(Seconds{10});
  const std::optional<std::string> file = arguments.text(input_option);
  const Input input = file ? read_board_file(*file) : Input{};
  const std::uint64_t seed = seed_of(arguments);
  if (!file) announce_seed(arguments, seed);

  const std::unique_ptr<Solution> solution = choice.build();
  Progress progress;
  const Timer timer;
  TestResult result =
      file ? replay(input, choice, *solution, minimizing_with(progress, replay_minimizing))
           : search(arguments, choice, *solution, seed, progress);
  if (result.reports.empty() && !result.was_interrupted) {
    for (std::string& remark : remarks_on(*solution)) result.remarks.push_back(std::move(remark));
  }

  std::uint64_t boards = 0;
  Json stages = Json::array();
  for (const StageTally& stage : result.stages) {
    boards += stage.boards;
    stages.push_back({{"name", stage.name},
                      {"boards", stage.boards},
                      {"seconds", stage.time.count()},
                      {"complete", stage.is_complete}});
  }
  return conclude(arguments,
                  {.command = "test",
                   .subject = solution->name(),
                   .reports = result.reports,
                   .summary = describe_result(result, boards, timer.elapsed(), solution->name()),
                   .details = {{"seed", file ? Json() : Json(seed)},
                               {"boards", boards},
                               {"stages", stages},
                               {"remarks", result.remarks}},
                   .time = timer.elapsed()});
}

}  // namespace

CommandSpec test_command() {
  return {.name = "test",
          .summary =
              "Find the smallest board on which a C, C++, Java or Python solution, or any program, "
              "fails",
          .operands = {"[SOURCE]"},
          .options = {options::seed, time_option, minimize_time_option, keep_going_option,
                      input_option, options::out, options::json, options::junit},
          .example = "test my.cpp",
          .run = run_test,
          .takes_command = true};
}

}  // namespace pincheck
