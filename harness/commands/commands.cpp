#include "harness/commands/commands.hpp"

#include "harness/cli/console.hpp"
#include "harness/cli/manual.hpp"
#include "support/errors.hpp"

namespace pincheck {
namespace {

ExitCode print_manual(const Arguments& arguments) {
  const std::string& form = arguments.operands[0];
  if (form != "man" && form != "bash")
    throw UsageError("the form is man or bash, not \"" + form + '"');
  print(form == "man" ? man_page(all_commands()) : bash_completion(all_commands()));
  return ExitCode::ok;
}

CommandSpec manual_command() {
  return {.name = "manual",
          .summary = "Print the man page or the bash completion script",
          .operands = {"man|bash"},
          .example = "manual bash > ~/.local/share/bash-completion/completions/pincheck",
          .run = print_manual};
}

}  // namespace

std::span<const CommandSpec> all_commands() {
  static const std::vector commands{
      test_command(),       crosscheck_command(),    sweep_command(),    minimize_command(),
      show_command(),       solve_command(),         gen_command(),      faults_command(),
      keep_command(),       suite_command(),         fuzz_run_command(), fuzz_status_command(),
      fuzz_merge_command(), fuzz_coverage_command(), manual_command()};
  return commands;
}

}  // namespace pincheck
