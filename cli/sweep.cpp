#include "harness/search/sources/sweep.hpp"

#include <fmt/format.h>

#include "cli/conclusion.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "harness/subjects/process/isolated.hpp"
#include "support/text.hpp"

namespace pincheck::cli {

ExitCode sweep(const Options& options) {
  const std::uint64_t total = sweep_length(options.size, options.pieces);
  const std::shared_ptr<Subject> subject = made_safe(subject_named(options.fault, options.view()));

  Progress progress;
  Budget budget = budget_of(options, progress);
  budget.on_search = [&, timer = Timer()](std::string_view, std::uint64_t boards) {
    progress.update([&] {
      return fmt::format(
          "{} of {} boards ({}%), {} left", grouped(boards), grouped(total), 100 * boards / total,
          describe(timer.elapsed() * (total - boards) / std::max<std::uint64_t>(boards, 1)));
    });
  };
  Source source = pincheck::sweep(options.size, options.pieces);
  const SearchResult result = search({&source, 1}, *subject, budget);

  Conclusion conclusion = conclusion_on_engines(*subject, result, options);
  conclusion.details.update(
      {{"size", options.size}, {"pieces", options.pieces}, {"total_boards", total}});
  if (result.has_passed() && result.tally.boards == total) {
    conclusion.summary += fmt::format("That is every {0}×{0} board with up to {1}.\n", options.size,
                                      counted(options.pieces, "piece"));
  }
  return conclude(options, std::move(conclusion));
}

}  // namespace pincheck::cli
