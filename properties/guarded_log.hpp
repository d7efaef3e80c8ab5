// GitHub obeys commands in a step's output, and a user's own test calls the engine in the test
// program itself. So there a parent process passes on all that is printed, as plain text.
#pragma once

#include <string_view>

namespace pincheck {

// On GitHub it returns in a child. Call it before there is any thread or Guardian.
void guard_the_log();

// Gets these lines past the parent.
void print_commands(std::string_view commands);

// The test that the parent reports if the program dies; empty between tests.
void note_running_test(std::string_view name);

}  // namespace pincheck
