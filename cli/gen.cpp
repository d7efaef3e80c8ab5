#include <fmt/format.h>

#include "board/text/writer.hpp"
#include "cli/conclusion.hpp"
#include "support/interrupt.hpp"

namespace pincheck::cli {

ExitCode gen(const Options& options) {
  if (options.list) {
    for (const Family& family : all_families())
      print(fmt::format("{:<12}{}\n", family.name, family.description));
    return ExitCode::ok;
  }
  const std::uint64_t count = options.count;
  const Recipe recipe{options.sizes.value_or(SizeRange{}), options.family};
  const std::uint64_t seed = seed_of(options);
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

}  // namespace pincheck::cli
