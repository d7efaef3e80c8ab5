// Each command is defined, with its options and its help, in the file of its name.
#pragma once

#include <span>

#include "harness/cli/command.hpp"

namespace pincheck {

CommandSpec test_command();
CommandSpec crosscheck_command();
CommandSpec sweep_command();
CommandSpec minimize_command();
CommandSpec show_command();
CommandSpec solve_command();
CommandSpec gen_command();
CommandSpec faults_command();
CommandSpec keep_command();
CommandSpec suite_command();
CommandSpec fuzz_run_command();
CommandSpec fuzz_status_command();
CommandSpec fuzz_merge_command();
CommandSpec fuzz_coverage_command();

// In the order in which help lists them.
std::span<const CommandSpec> all_commands();

}  // namespace pincheck
