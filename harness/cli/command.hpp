// A command as data. The parser, --help, the man page and bash completion all derive from it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/process.hpp"

namespace pincheck {

enum class ExitCode { ok = 0, subject_failed = 1, bad_usage = 2, broken = 3, interrupted = 130 };

struct Option {
  std::string_view name;
  // What help calls its value; empty for a switch.
  std::string_view value;
  std::string_view help;
};

// What the user gave. The getters throw UsageError for a value that makes no sense.
struct Arguments {
  bool has(const Option& option) const { return values.contains(option.name); }
  std::optional<std::string> text(const Option& option) const;
  std::optional<std::uint64_t> number(const Option& option, std::uint64_t low,
                                      std::uint64_t high) const;
  std::optional<Seconds> duration(const Option& option) const;

  // How to call this program again from any folder.
  std::string program;
  Words operands;
  std::map<std::string_view, std::string> values;
  // The words after "--".
  std::optional<Words> command;
};

struct CommandSpec {
  // One word, or "fuzz" and one more.
  std::string_view name;
  std::string_view summary;
  // As usage shows them. Square brackets mark optional ones, and dots any number.
  std::vector<std::string_view> operands;
  std::vector<Option> options;
  // Without the program's name.
  std::string_view example;
  ExitCode (*run)(const Arguments&) = nullptr;
  bool takes_command = false;
};

// "pincheck show FILE [options]".
std::string usage_of(const CommandSpec& spec);

// Parses the words and runs the command that they name.
ExitCode dispatch(std::span<const CommandSpec> commands, const Words& words);

}  // namespace pincheck
