// The commands that write to corpus/.
#include <fmt/core.h>

#include "board/text/writer.hpp"
#include "harness/cli/board_file.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/options.hpp"
#include "harness/report/finding_folder.hpp"
#include "properties/faults/suite.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr Option into_option{"--into", "DIR",
                             "The folder of regression boards (default: corpus/regressions)"};
constexpr Option name_option{"--name", "NAME",
                             "What to call it there (default: the finding's own name)"};

ExitCode keep(const Arguments& arguments) {
  const fs::path given =
      (fs::absolute(arguments.operands[0]) / ".").lexically_normal().parent_path();
  const bool is_folder = fs::is_directory(given);
  const Input input = read_board_file(is_folder ? given / "input.txt" : given);
  const fs::path folder = arguments.text(into_option).value_or("corpus/regressions");
  if (!arguments.has(into_option) && !fs::is_directory(folder)) {
    throw UsageError(
        "there is no corpus/regressions here; run this in the checkout, or give --into DIR");
  }
  const std::string name =
      arguments.text(name_option).value_or(is_folder ? given.filename() : given.stem());
  if (name.empty() || name.starts_with('.') || contains(name, "/"))
    throw UsageError("--name must be a plain file name, not \"" + name + '"');

  const fs::path file = folder / (name + ".txt");
  const std::string text = to_text(input);
  if (read_if_present(file).value_or(text) != text)
    throw UsageError(file.string() + " holds other boards already; give another --name");
  // The answers first: a test run that finds the boards then finds them too.
  write_file(folder / (name + ".expected"), expected_output(input));
  write_file(file, text);
  print(fmt::format("Kept as {}{}.\n", printable(file.string()),
                    arguments.has(into_option) ? "" : "; ci/test now replays it"));
  return ExitCode::ok;
}

ExitCode write_suite(const Arguments& arguments) {
  const fs::path folder = arguments.operands[0];
  const Input suite = build_suite();
  write_file(folder / "expected.txt", expected_output(suite));
  write_file(folder / "input.txt", to_text(suite));
  print(fmt::format("Wrote {} to {}, and their answers to expected.txt beside it.\n",
                    counted(suite.size(), "case"), printable((folder / "input.txt").string())));
  return ExitCode::ok;
}

}  // namespace

CommandSpec keep_command() {
  return {.name = "keep",
          .summary = "Add a finding, or a board file, to the regression boards",
          .operands = {"FINDING"},
          .options = {name_option, into_option},
          .example = "keep findings/wrong-answer-1a2b3c4d --name wormhole-at-wall",
          .run = keep};
}

CommandSpec suite_command() {
  return {.name = "suite",
          .summary = "Rebuild the 50 cases that expose every catalogued fault",
          .operands = {"DIR"},
          .example = "suite corpus/suite",
          .run = write_suite};
}

}  // namespace pincheck
