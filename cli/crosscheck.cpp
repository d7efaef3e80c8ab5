#include <fmt/format.h>

#include "cli/subject.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "properties/workers.hpp"
#include "support/guardian.hpp"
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
Source cases_of(const Words& paths, const NamedSubject& named) {
  constexpr std::size_t max_cases = 4000;
  constexpr std::size_t max_cells = 500'000;
  auto next_case = [paths, named, next = std::size_t{0},
                    file = std::shared_ptr<BoardFile>()]() mutable {
    std::optional<Board> board;
    while (!(file && (board = file->next())) && next < paths.size())
      file = std::make_shared<BoardFile>(paths[next++], corpus_form_for(named));
    if (board && !named.is_our_own() && why_not_judge_legal(*board)) {
      throw UsageError(
          paths[next - 1] +
          " holds a board that the judge would not give; `pincheck test --input` runs those");
    }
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
      TaskResult result{.input = cases};
      result.checked = check(subject, result.input, options.until(deadline));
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

void check_the_recipe(const Options& options, const NamedSubject& subject) {
  if (!options.paths.empty() &&
      (options.time || options.boards || options.sizes || options.family != nullptr))
    throw UsageError("FILE excludes --time, --boards, --size and --family; see --help");
  const SizeRange sizes = options.sizes.value_or(SizeRange{});
  if (!subject.is_our_own() && (sizes.low < judge_min_size || sizes.high > judge_max_size))
    throw UsageError("only the judge's boards can fail " + subject.name() +
                     ", so --size is 5 to 100");
}

// Our properties call their subject in the same process, so somebody's own code gets the boards
// alone.
std::vector<Source> boards_for_own_code(const Options& options, const ReadySubject& ready,
                                        const StagePlan& stages) {
  if (!options.sizes && options.family == nullptr) return all_sources(ready.subject(), stages);
  BoardStream stream({options.sizes.value_or(SizeRange{}), options.family}, Random(stages.seed));
  return {source_of(
      {.name = "generated boards", .draw = [stream]() mutable { return stream.take(1); }})};
}

// What a search of generated boards adds to its verdict.
void add_coverage(Conclusion& conclusion, bool has_traced_games) {
  const Tally& tally = conclusion.result.tally;
  conclusion.details.update(
      {{"seed", *conclusion.seed},
       {"law_boards", tally.law_boards},
       {"rule_events", has_traced_games ? to_json(tally.coverage.events()) : Json()},
       {"event_pairs", has_traced_games ? to_json(tally.coverage.pairs()) : Json()},
       {"covered", pincheck::to_json(tally.reach)}});
  if (!conclusion.result.findings.empty()) return;
  conclusion.covered = describe(tally.reach) + (has_traced_games ? describe_coverage(tally) : "");
  conclusion.summary += conclusion.covered + remark_lines(conclusion.remarks);
}

}  // namespace

ExitCode crosscheck(const Options& options) {
  const NamedSubject named = subject_named_by(options).value_or(NamedSubject{});
  check_the_recipe(options, named);
  const bool generates = options.paths.empty();
  const std::uint64_t seed = seed_of(options);
  const Guardian guardian;
  const ReadySubject ready(named, options);
  Subject& subject = ready.subject();
  generates ? announce_seed(options, seed) : warn_of_unused_seed(options);

  Progress progress;
  Budget budget = ready.budget(progress);
  const Seconds usual_time = named.is_our_own() ? default_time : ready.default_time();
  budget.time = options.time.value_or(generates && !options.boards ? usual_time : forever);
  budget.deadline = Deadline(forever, ready.clock());
  const StagePlan stages = generates ? ready.stages(seed) : StagePlan{};
  const PropertyPlan plan{subject_named(named.fault, options.view()), seed, options.sizes,
                          options.family, stages.regressions};
  std::vector<Source> sources = !generates           ? std::vector{cases_of(options.paths, named)}
                                : named.is_our_own() ? crosscheck_sources(plan)
                                                     : boards_for_own_code(options, ready, stages);
  const std::optional<StoredFinding> replayed =
      options.paths.size() == 1
          ? replayed_finding(options, options.paths[0], subject, ready.origin())
          : std::nullopt;
  if (!generates) budget.shrinking = replayed ? Shrinking::none : Shrinking::faithfully;
  SearchResult result = search(sources, subject, budget);
  if (budget.time < forever) result.require(enough_boards(options.sizes));
  Afterword afterword{remarks_on_skipped_boards(result.sources)};
  if (generates && !options.sizes && options.family == nullptr && result.has_passed())
    ready.add_afterword(*stages.records, budget, result, afterword);
  for (Finding& finding : result.findings) {
    finding.origin = ready.origin();
    if (replayed) mark_as_replay(finding, *replayed, ready.origin());
    // Another seed may end at another board of the same fault.
    if (generates) join_earlier_finding(finding, subject, options.findings_folder());
  }

  Conclusion conclusion = ready.conclusion_on(result);
  add_counts(conclusion, options.maximum_only);
  const Tally& tally = result.tally;
  if (tally.sampled_boards > 0 && result.findings.empty()) {
    conclusion.summary +=
        fmt::format("N went up to {}; on {} the reference played a sample of the starts.\n",
                    tally.largest_size, counted(tally.sampled_boards, "large board"));
  }
  if (!generates) return conclude(options, std::move(conclusion));
  conclusion.seed = seed;
  if (result.findings.empty()) conclusion.remarks = afterword.remarks;
  conclusion.details["worst_case"] = tell_worst_case(afterword.worst_case, conclusion.subject,
                                                     options.out.value_or(""), conclusion.remarks);
  add_coverage(conclusion, named.is_our_own());
  if (named.is_our_own()) {
    conclusion.by_property = [&](std::vector<TestCase> whole) {
      return one_for_each_property(std::move(whole), outcomes_of(result, *plan.log));
    };
  }
  return conclude(options, std::move(conclusion));
}

}  // namespace pincheck::cli
