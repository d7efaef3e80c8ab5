#include "properties/sweep.hpp"

#include <fmt/core.h>

#include "harness/commands/commands.hpp"
#include "harness/commands/conclusion.hpp"
#include "harness/commands/options.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr Option size_option{"--size", "N", "The size of the boards (required)"};
constexpr Option pieces_option{"--pieces", "K",
                               "The most pieces on a board; a wormhole pair is two (required)"};

ExitCode run_sweep(const Arguments& arguments) {
  if (!arguments.has(size_option) || !arguments.has(pieces_option))
    throw UsageError("a sweep needs --size N and --pieces K");
  check_destinations(arguments);
  const auto size = static_cast<int>(*arguments.number(size_option, 1, max_board_size));
  const auto pieces = static_cast<int>(*arguments.number(pieces_option, 0, INT32_MAX));
  const std::uint64_t total = sweep_length(size, pieces);

  Progress progress;
  const Timer timer;
  SearchOptions search = search_options_of(arguments);
  search.minimizing = minimizing_with(progress, Seconds{60});
  search.on_progress = [&](const Tally& tally) {
    progress.update([&] {
      return fmt::format("{} of {} boards ({}%), {} left", grouped(tally.boards), grouped(total),
                         100 * tally.boards / total,
                         describe(timer.elapsed() * (total - tally.boards) / tally.boards));
    });
  };
  const SearchResult result = sweep(size, pieces, search);

  Conclusion conclusion = conclusion_of("sweep", result, arguments);
  conclusion.details.update({{"size", size}, {"pieces", pieces}, {"total_boards", total}});
  if (!result.finding && result.tally.boards == total) {
    conclusion.summary += fmt::format("That is every {0}×{0} board with up to {1}.\n", size,
                                      counted(pieces, "piece"));
  }
  return conclude(arguments, std::move(conclusion));
}

}  // namespace

CommandSpec sweep_command() {
  return {.name = "sweep",
          .summary = "Compare the two engines on every board of a size with up to K pieces",
          .options = {size_option, pieces_option, options::jobs, options::fault,
                      options::maximum_only, options::out, options::json},
          .example = "sweep --size 5 --pieces 3",
          .run = run_sweep};
}

}  // namespace pincheck
