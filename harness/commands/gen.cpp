#include <fmt/core.h>

#include "board/text/writer.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/options.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

constexpr Option count_option{"--count", "C", "How many cases (default: 50)"};
constexpr Option list_option{"--list", "", "List the families instead"};

ExitCode generate(const Arguments& arguments) {
  if (arguments.has(list_option)) {
    for (const Family& family : all_families())
      print(fmt::format("{:<12}{}\n", family.name, family.description));
    return ExitCode::ok;
  }
  const std::uint64_t count =
      arguments.number(count_option, 1, INT32_MAX).value_or(judge_case_count);
  const Recipe recipe{sizes_of(arguments, {}).value_or(SizeRange{}), family_of(arguments)};
  const std::uint64_t seed = seed_of(arguments);
  note(fmt::format("seed {}", seed));

  constexpr std::size_t bytes_per_write = 1 << 16;
  BoardStream stream(recipe, Random(seed));
  std::string text = fmt::format("{}\n", count);
  for (std::uint64_t written = 1; written <= count; ++written) {
    append_case(text, stream.next());
    if (text.size() < bytes_per_write && written < count) continue;
    throw_if_interrupted();
    print(text);
    text.clear();
  }
  return ExitCode::ok;
}

}  // namespace

CommandSpec gen_command() {
  return {.name = "gen",
          .summary = "Write judge-legal input that is built to expose faults",
          .options = {options::seed, count_option, options::size, options::family, list_option},
          .example = "gen --seed 1 --count 2000 --size 5..10 > input.txt",
          .run = generate};
}

}  // namespace pincheck
