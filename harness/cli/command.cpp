#include "harness/cli/command.hpp"

#include <fmt/core.h>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {

std::optional<std::string> Arguments::text(const Option& option) const {
  return has(option) ? std::optional(values.at(option.name)) : std::nullopt;
}

std::optional<std::uint64_t> Arguments::number(const Option& option, std::uint64_t low,
                                               std::uint64_t high) const {
  if (!has(option)) return std::nullopt;
  return parse_number(*text(option), option.name, low, high);
}

std::optional<Seconds> Arguments::duration(const Option& option) const {
  if (!has(option)) return std::nullopt;
  try {
    return parse_duration(*text(option));
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("{}: {}", option.name, error.what()));
  }
}

std::string usage_of(const CommandSpec& spec) {
  std::string usage = fmt::format("pincheck {}", spec.name);
  for (const std::string_view operand : spec.operands) usage += fmt::format(" {}", operand);
  return usage + (spec.options.empty() ? "" : " [options]") +
         (spec.takes_command ? " [-- COMMAND...]" : "");
}

}  // namespace pincheck
