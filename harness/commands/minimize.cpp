#include <fmt/core.h>

#include "harness/cli/board_file.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/conclusion.hpp"
#include "harness/commands/options.hpp"
#include "harness/commands/solution_choice.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr Option time_option{"--time", "T", "Write the best so far after this time (default: 60s)"};

std::optional<Report> minimize_in_process(const Arguments& arguments, const Input& input,
                                          const MinimizeOptions& options) {
  // Most failures show in a sample of the starts, which is much quicker to minimize with.
  for (const std::int64_t step_effort : {effort::quick, effort::thorough, effort::complete}) {
    Agreement check(subject_of(arguments), view_of(arguments), step_effort);
    if (std::optional<Failure> failure = check.run(input))
      return report_on(minimize({input, *std::move(failure)}, check, options), arguments);
    if (check.take_tally().sampled_boards == 0) break;
  }
  return std::nullopt;
}

ExitCode run_minimize(const Arguments& arguments) {
  const SolutionChoice choice(arguments, 1);
  if (choice.is_given() && arguments.has(options::fault))
    throw UsageError("give --fault or a program, not both");
  check_destinations(arguments);
  Progress progress;
  const MinimizeOptions minimizing =
      minimizing_with(progress, arguments.duration(time_option).value_or(Seconds{60}));
  const Input input = read_board_file(arguments.operands[0]);

  const std::unique_ptr<Solution> solution = choice.is_given() ? choice.build() : nullptr;
  const std::string subject = solution ? solution->name() : subject_of(arguments).name;
  std::optional<Report> report = solution ? choice.examine_input(*solution, input, minimizing)
                                          : minimize_in_process(arguments, input, minimizing);
  if (!report)
    throw UsageError(fmt::format("{} does not fail on {}, so there is nothing to minimize", subject,
                                 arguments.operands[0]));

  const Finding& finding = report->finding;
  conclude(arguments,
           {.command = "minimize",
            .subject = subject,
            .reports = {*report},
            .summary = fmt::format("Minimized in {} and {}.\n", counted(finding.calls, "call"),
                                   describe(finding.time)),
            .time = finding.time});
  return ExitCode::ok;
}

}  // namespace

CommandSpec minimize_command() {
  return {
      .name = "minimize",
      .summary =
          "Shrink a failing input to the smallest that fails the same way, and write a report",
      .operands = {"FILE", "[SOURCE]"},
      .options = {time_option, options::fault, options::maximum_only, options::out, options::json},
      .example = "minimize big.txt my.cpp",
      .run = run_minimize,
      .takes_command = true};
}

}  // namespace pincheck
