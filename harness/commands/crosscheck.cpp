#include "properties/crosscheck.hpp"

#include <fmt/core.h>

#include "harness/cli/board_file.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/conclusion.hpp"
#include "harness/commands/options.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr Option boards_option{"--boards", "COUNT", "Stop after this many boards"};
constexpr Option time_option{"--time", "T", "Stop after this time (default: 3s)"};

SearchResult check_files(const Words& paths, const SearchOptions& options) {
  SearchResult total;
  for (const std::string& path : paths) {
    BoardFile file(path);
    SearchResult result = crosscheck_cases([&] { return file.next(); }, options);
    result.tally += total.tally;
    result.time += total.time;

    total = std::move(result);
    if (total.finding || total.was_interrupted) break;
  }
  return total;
}

CrosscheckPlan plan_of(const Arguments& arguments) {
  if (arguments.has(boards_option) && arguments.has(time_option))
    throw UsageError("give --boards or --time, not both");
  return {.seed = seed_of(arguments),
          .boards = arguments.number(boards_option, 1, INT64_MAX).value_or(UINT64_MAX),
          .time = arguments.duration(time_option)
                      .value_or(arguments.has(boards_option) ? forever : Seconds{3}),
          .sizes = sizes_of(arguments, {1, max_board_size}),
          .family = family_of(arguments)};
}

Json to_json(const CoverageCount& count) {
  return {{"seen", count.seen}, {"possible", count.possible}, {"never_seen", count.never_seen}};
}

std::string describe_coverage(const SearchResult& result) {
  const CoverageCount events = result.coverage.events();
  const CoverageCount pairs = result.coverage.pairs();
  std::string text = fmt::format(
      "The laws and the round trip held on {} more.\n"
      "The games traced exercised {} of {} rule events, and {} of {} pairs of successive events.\n",
      grouped(result.law_boards), events.seen, events.possible, pairs.seen, pairs.possible);
  const Words& never_seen = events.never_seen.empty() ? pairs.never_seen : events.never_seen;
  if (!never_seen.empty())
    text += "Never exercised:\n" + first_lines("  " + joined(never_seen, "\n  "), 8);
  return text;
}

ExitCode run_crosscheck(const Arguments& arguments) {
  check_destinations(arguments);
  const CrosscheckPlan plan = plan_of(arguments);
  const bool generates = arguments.operands.empty();
  for (const Option& option : {boards_option, time_option, options::size, options::family}) {
    if (!generates && arguments.has(option))
      throw UsageError(
          fmt::format("{} is for generated boards; files are checked whole", option.name));
  }
  Progress progress;
  SearchOptions search = search_options_of(arguments);
  search.minimizing = minimizing_with(progress, Seconds{60});
  search.on_progress = [&](const Tally& tally) {
    progress.update(
        [&] { return counted(tally.boards, "board") + ", " + counted(tally.games, "game"); });
  };
  if (generates) announce_seed(arguments, plan.seed);
  const SearchResult result =
      generates ? crosscheck(plan, search) : check_files(arguments.operands, search);

  Conclusion conclusion = conclusion_of("crosscheck", result, arguments);
  if (result.tally.sampled_boards > 0 && !result.finding) {
    conclusion.summary +=
        fmt::format("N went up to {}; on {} the reference played a sample of the starts.\n",
                    result.tally.largest_size, counted(result.tally.sampled_boards, "large board"));
  }
  if (generates) {
    for (Report& report : conclusion.reports) report.seed = plan.seed;
    conclusion.details.update({{"seed", plan.seed},
                               {"law_boards", result.law_boards},
                               {"rule_events", to_json(result.coverage.events())},
                               {"event_pairs", to_json(result.coverage.pairs())}});
    if (!result.finding) conclusion.summary += describe_coverage(result);
  }
  return conclude(arguments, std::move(conclusion));
}

}  // namespace

CommandSpec crosscheck_command() {
  return {.name = "crosscheck",
          .summary = "Compare the two engines on generated boards, or on those of the files",
          .operands = {"[FILE...]"},
          .options = {options::seed, boards_option, time_option, options::size, options::family,
                      options::jobs, options::fault, options::maximum_only, options::out,
                      options::json, options::junit},
          .example = "crosscheck --seed 1 --boards 100000",
          .run = run_crosscheck};
}

}  // namespace pincheck
