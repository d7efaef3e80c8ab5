#include <fmt/format.h>

#include <cmath>

#include "cli/subject.hpp"
#include "harness/generators/enumeration.hpp"
#include "support/errors.hpp"
#include "support/guardian.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

// A nearly empty board costs the reference about this many steps: 4N² games of N steps and more.
long double steps_per_board(int size) { return 4.0L * size * size * (size + 1); }

// About a week of one core.
constexpr long double max_steps = 5e13L;

std::string describe_count(long double count) {
  if (!std::isfinite(count)) return "more than 10^4900";
  if (count < 1e18L) return grouped(static_cast<std::uint64_t>(count));
  return fmt::format("about {:.1e}", count);
}

std::uint64_t sweep_length(int size, int max_pieces) {
  const long double count = count_boards_up_to(size, max_pieces);
  if (count * steps_per_board(size) > max_steps) {
    throw UsageError(
        fmt::format("a sweep of {0}×{0} with up to {1} would be {2} boards, which is too many; "
                    "lower --size or --pieces",
                    size, counted(max_pieces, "piece"), describe_count(count)));
  }
  return static_cast<std::uint64_t>(count);
}

}  // namespace

ExitCode sweep(const Options& options) {
  const std::uint64_t total = sweep_length(options.size, options.pieces);
  const NamedSubject named = subject_named_by(options).value_or(NamedSubject{});
  if (!named.is_our_own() && (options.size < judge_min_size || options.size > judge_max_size ||
                              options.pieces > judge_max_black_holes)) {
    throw UsageError("only the judge's boards can fail " + named.name() +
                     ", so --size is 5 to 100, and --pieces at most 5");
  }
  const Guardian guardian;
  const ReadySubject ready(named, options);

  Progress progress;
  Budget budget = ready.budget(progress);
  budget.on_search = [&, timer = Timer()](std::string_view, std::uint64_t boards) {
    progress.update([&] {
      return fmt::format(
          "{} of {} boards ({}%), {} left", grouped(boards), grouped(total), 100 * boards / total,
          describe(timer.elapsed() * (total - boards) / std::max<std::uint64_t>(boards, 1)));
    });
  };
  Source source =
      batches_of("the sweep", every_board(options.size, options.pieces), {.effort = INT64_MAX});
  const SearchResult result = search({&source, 1}, ready.subject(), budget);

  Conclusion conclusion = ready.conclusion_on(result);
  add_counts(conclusion, options.maximum_only);
  conclusion.details.update(
      {{"size", options.size}, {"pieces", options.pieces}, {"total_boards", total}});
  if (result.has_passed() && result.tally.boards == total) {
    conclusion.summary += fmt::format("That is every {0}×{0} board with up to {1}.\n", options.size,
                                      counted(options.pieces, "piece"));
  }
  return conclude(options, std::move(conclusion));
}

}  // namespace pincheck::cli
