#include "harness/commands/options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "properties/faults/catalogue.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {

std::uint64_t seed_of(const Arguments& arguments) {
  return arguments.number(options::seed, 0, UINT64_MAX).value_or(std::random_device{}());
}

int jobs_of(const Arguments& arguments) {
  return static_cast<int>(arguments.number(options::jobs, 1, 1024).value_or(core_count()));
}

Subject subject_of(const Arguments& arguments) {
  return arguments.has(options::fault) ? fault_named(*arguments.text(options::fault)).subject()
                                       : table_engine();
}

View view_of(const Arguments& arguments) {
  return arguments.has(options::maximum_only) ? View::maximum_only : View::every_start;
}

const Family* family_of(const Arguments& arguments) {
  return arguments.has(options::family) ? &family_named(*arguments.text(options::family)) : nullptr;
}

std::optional<SizeRange> sizes_of(const Arguments& arguments, SizeRange allowed) {
  const std::optional<std::string> text = arguments.text(options::size);
  if (!text) return std::nullopt;
  const std::size_t dots = text->find("..");
  const auto size_from = [&](const std::string& part) {
    return static_cast<int>(parse_number(part, options::size.name, allowed.low, allowed.high));
  };
  const SizeRange sizes{size_from(text->substr(0, dots)),
                        size_from(text->substr(dots == std::string::npos ? 0 : dots + 2))};
  if (sizes.low > sizes.high)
    throw UsageError("--size " + *text + " is empty: the smaller size comes first");
  return sizes;
}

void announce_seed(const Arguments& arguments, std::uint64_t seed) {
  const std::string line = fmt::format("seed {}", seed);
  arguments.has(options::json) ? note(line) : print(line + '\n');
}

MinimizeOptions minimizing_with(Progress& progress, Seconds budget) {
  const auto show = [&progress](const Input& best, std::uint64_t calls, std::string_view pass) {
    progress.update([&] {
      const Board& largest = *std::ranges::max_element(best, {}, &Board::size);
      return fmt::format("minimizing: {}, N = {}, {}; {} ({})", counted(best.size(), "case"),
                         largest.size(), counted(largest.piece_count(), "piece"),
                         counted(calls, "call"), pass);
    });
  };
  return {.budget = budget, .on_progress = show};
}

}  // namespace pincheck
