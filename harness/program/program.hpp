// An outside program: the judge's format on its standard input and output.
#pragma once

#include <functional>
#include <string>

#include "support/process.hpp"

namespace pincheck {

inline constexpr std::size_t judge_stack_bytes = megabyte;
inline constexpr std::size_t judge_memory_bytes = 256 * megabyte;

struct Program {
  // For reports.
  std::string name;
  // How to start it with a stack of that size.
  std::function<Command(std::size_t stack_bytes)> command;
  bool is_sanitized = false;
  // For a program built from a copy: the copy's name, which logs should not show.
  std::string copy_name;
  // Where its answers land if it sends them to a file.
  fs::path output_file;
};

// The command under the judge's limits on stack and memory.
Command judged(Words words, std::size_t stack_bytes);

// A program as the user gave it, run in the current folder. Throws UsageError if it is not there.
Program program_from_words(Words words);

// A program built with sanitizers, which need far more stack and memory than the judge gives.
Program sanitized_program(std::string name, Words words, const fs::path& folder = {});

// Sanitizer settings under which every finding is fatal and has a stack trace, and a leak is none.
Words sanitizer_environment();

}  // namespace pincheck
