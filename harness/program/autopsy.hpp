#pragma once

#include <optional>
#include <string_view>

#include "properties/failure.hpp"
#include "support/process.hpp"

namespace pincheck {

// The cause of death according to a program's error output: a report of ASan, UBSan or libFuzzer,
// or an uncaught exception of C++, Java or Python. Nothing if it holds none of those.
std::optional<Failure> read_autopsy(std::string_view errors);

// Where addresses are randomized by 32 bits, ASan before LLVM 17 dies at random before main. That
// leaves no report, and says nothing about the program.
bool is_sanitizer_false_start(const Exit& exit);

}  // namespace pincheck
