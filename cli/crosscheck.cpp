#include <fmt/format.h>

#include "cli/board_file.hpp"
#include "cli/conclusion.hpp"
#include "harness/search/sources/stages.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "harness/subjects/process/isolated.hpp"
#include "properties/workers.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

constexpr Seconds default_time{3};

// A board of a chosen size counts for as many of the smallest as it could hold.
std::uint64_t enough_boards(const std::optional<SizeRange>& sizes) {
  const int across = sizes ? std::max(1, sizes->high / judge_min_size) : 1;
  return std::max<std::uint64_t>(1, handful_of_boards / (across * across));
}

// The cases of the files, one after another. Only the file in hand is open. Each batch begins with
// the last case of the one before, so that every case follows its forerunner in some run.
Source cases_of(const Words& paths) {
  constexpr std::size_t max_cases = 4000;
  constexpr std::size_t max_cells = 500'000;
  auto next_case = [paths, next = std::size_t{0}, file = std::shared_ptr<BoardFile>()]() mutable {
    std::optional<Board> board;
    while (!(file && (board = file->next())) && next < paths.size())
      file = std::make_shared<BoardFile>(paths[next++], CorpusInput::as_run);
    return board;
  };
  const auto next_batch = [next_case, options = CheckOptions::complete(),
                           last = Input{}](const Turn&) mutable -> std::optional<Task> {
    Input cases = last;
    const std::uint64_t repeated = last.size();
    for (std::size_t cells = 0; cases.size() < max_cases && cells < max_cells;
         cells += cases.back().cell_count()) {
      std::optional<Board> board = next_case();
      if (!board) break;
      cases.push_back(*std::move(board));
    }
    if (cases.size() == repeated) return std::nullopt;
    last.assign(cases.back().size() <= judge_max_size ? 1 : 0, cases.back());
    const auto run = [cases, options, repeated](Subject& subject, const Deadline& deadline) {
      TaskResult result{check(subject, cases, options.until(deadline)), cases};
      result.checked.tally.boards -= std::min(repeated, result.checked.tally.boards);
      return result;
    };
    // The laws are tried on the first batch only.
    options.checks_laws = false;
    return Task{run, cases.size() - repeated};
  };
  return {"the files", next_batch};
}

Json to_json(const CoverageCount& count) {
  return {{"seen", count.seen}, {"possible", count.possible}, {"never_seen", count.never_seen}};
}

std::string describe_coverage(const Tally& tally) {
  const CoverageCount events = tally.coverage.events();
  const CoverageCount pairs = tally.coverage.pairs();
  std::string text =
      tally.law_boards == 0
          ? ""
          : fmt::format("The laws, and writing and reading back, held on {} further boards.\n",
                        grouped(tally.law_boards));
  text += fmt::format(
      "The games traced exercised {} of {} rule events, and {} of {} pairs of successive events.\n",
      events.seen, events.possible, pairs.seen, pairs.possible);
  const Words& never_seen = events.never_seen.empty() ? pairs.never_seen : events.never_seen;
  if (!never_seen.empty())
    text += "Never exercised:\n" + first_lines("  " + joined(never_seen, "\n  "), 8);
  return text;
}

// A search that fails or is cut short ends all of its properties, so then none of them has passed.
std::vector<TestCase> one_for_each_property(std::vector<TestCase> whole,
                                            std::span<const PropertyOutcome> properties) {
  using enum TestCase::Outcome;
  const bool has_passed = whole.front().outcome == passed;
  if (has_passed) whole.clear();
  for (const auto& [name, is_tried, has_failed] : properties) {
    if (has_failed && !whole.empty() && whole.front().outcome == failed) {
      whole.front().name = name;
    } else if (has_passed && is_tried) {
      whole.push_back({name});
    } else {
      whole.push_back({name, skipped, has_passed ? "it got no board" : "the run ended early"});
    }
  }
  return whole;
}

}  // namespace

ExitCode crosscheck(const Options& options) {
  const InProcess code = subject_named(options.fault, options.view());
  const std::shared_ptr<Subject> subject = made_safe(code);
  const bool generates = options.paths.empty();
  const std::uint64_t seed = seed_of(options);
  generates ? announce_seed(options, seed) : warn_of_unused_seed(options);

  Progress progress;
  Budget budget = budget_of(options, progress);
  budget.time = options.time.value_or(generates && !options.boards ? default_time : forever);
  PropertyPlan plan{code, seed, options.sizes, options.family};
  if (generates) plan.regressions = regression_inputs();
  std::vector<Source> sources =
      generates ? crosscheck_sources(plan) : std::vector{cases_of(options.paths)};
  const Origin origin = built_in_origin(options);
  const std::optional<StoredFinding> replayed =
      options.paths.size() == 1 ? replayed_finding(options, options.paths[0], *subject, origin)
                                : std::nullopt;
  if (replayed) budget.shrinking = Shrinking::none;
  SearchResult result = search(sources, *subject, budget);
  if (budget.time < forever) result.require(enough_boards(options.sizes));
  for (Finding& finding : result.findings) {
    finding.origin = origin;
    if (replayed) mark_as_replay(finding, *replayed, origin);
    // Another seed may end at another board of the same fault.
    if (generates) join_earlier_finding(finding, *subject, options.findings_folder());
  }

  Conclusion conclusion = conclusion_on_engines(*subject, result, options);
  const Tally& tally = result.tally;
  if (tally.sampled_boards > 0 && result.findings.empty()) {
    conclusion.summary +=
        fmt::format("N went up to {}; on {} the reference played a sample of the starts.\n",
                    tally.largest_size, counted(tally.sampled_boards, "large board"));
  }
  if (generates) {
    conclusion.seed = seed;
    conclusion.by_property = [&](std::vector<TestCase> whole) {
      return one_for_each_property(std::move(whole), outcomes_of(result, *plan.log));
    };
    conclusion.details.update({{"seed", seed},
                               {"law_boards", tally.law_boards},
                               {"rule_events", to_json(tally.coverage.events())},
                               {"event_pairs", to_json(tally.coverage.pairs())},
                               {"covered", pincheck::to_json(tally.reach)}});
    if (result.findings.empty()) {
      conclusion.covered = describe(tally.reach) + describe_coverage(tally);
      conclusion.remarks = remarks_on_skipped_boards(result.sources);
      conclusion.summary += conclusion.covered + remark_lines(conclusion.remarks);
    }
  }
  return conclude(options, std::move(conclusion));
}

}  // namespace pincheck::cli
