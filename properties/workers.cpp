#include "properties/workers.hpp"

#include <fmt/format.h>
#include <rapidcheck.h>

#include <deque>

#include "harness/search/sources/stages.hpp"
#include "harness/subjects/hang_policy.hpp"
#include "harness/subjects/process/crash_report.hpp"
#include "properties/properties.hpp"
#include "properties/setup.hpp"
#include "support/shared_memory.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// A round takes a tenth of a second or so, against a millisecond to start a worker.
constexpr std::uint64_t first_round_boards = 100;
constexpr std::uint64_t max_round_boards = 8000;
constexpr std::uint64_t max_round_cells = 1'000'000;

// How many more boards a whole round has for the laws of the table engine, and for the other
// properties. A round is a stretch of work, so they get about a seventh of the time in any mix.
constexpr std::uint64_t law_boards_per_round = 220;
constexpr std::uint64_t other_boards_per_round = 15;

// About what a board takes. The stages' own cost leaves out the reference and their making, so with
// this weight the properties get over half of the time.
constexpr Seconds time_for_a_board{100e-6};
constexpr double weight_of_the_properties = 200;

// The tour is soon over, and a short run should have all of it.
constexpr double haste_for_the_tour = 22;

// Far more than any round takes. A worker that was only slow is run again with more.
constexpr Seconds first_time_limit{2};
constexpr Seconds last_time_limit{100};

struct Assignment {
  // How the names of its properties begin.
  Words names;
  std::uint64_t tests = 0;
  // How many boards each test must compare with the reference.
  std::uint64_t boards_per_test = 0;
  Recipe recipe;
  std::int64_t effort = effort::quick;
  std::uint64_t seed = 0;

  bool has(const Property& property) const {
    return std::ranges::any_of(
        names, [&](const std::string& name) { return property.name.starts_with(name); });
  }
};

const Words table_laws{"TableLaws.", "Text."};

// In shared memory this is followed by the tiles of the input that was drawn last.
struct Record {
  Tally tally;
  // In the list of all.
  std::optional<std::size_t> running;
  std::size_t cases = 0;
  std::array<int, cases_per_list> sizes{};
};

void write_input(const Shared<Record>& record, std::span<const Board> cases) {
  auto* tiles = reinterpret_cast<Tile*>(record.spare());
  record->cases = 0;
  for (const Board& board : cases) {
    tiles = std::ranges::copy(board.tiles(), tiles).out;
    record->sizes.at(record->cases++) = board.size();
  }
}

Input read_input(const Shared<Record>& record) {
  const auto* tiles = reinterpret_cast<const Tile*>(record.spare());
  Input cases;
  for (const int size : std::span(record->sizes).first(record->cases)) {
    cases.emplace_back(Grid(size, {tiles, tiles + size * size}));
    tiles += size * size;
  }
  return cases;
}

// The worker's side. Shrinking is left to the search, which has a budget and can survive a crash.
int run_assignment(const Assignment& assignment, InProcess code, const Shared<Record>& record) {
  setup() = {&code, assignment.recipe, assignment.effort,
             [&](std::span<const Board> cases) { write_input(record, cases); }, &record->tally};
  setenv("RC_PARAMS",
         fmt::format("seed={} max_success={} max_discard_ratio=1000 noshrink=1", assignment.seed,
                     assignment.tests)
             .c_str(),
         1);
  for (const Property& property : all_properties()) {
    if (!assignment.has(property)) continue;
    record->running = &property - all_properties().data();
    if (!rc::check([&] { property.test(); })) return EXIT_FAILURE;
  }
  return record->running ? EXIT_SUCCESS : EXIT_FAILURE;
}

TaskResult supervise(const Assignment& assignment, const PropertyPlan& plan, Subject& subject,
                     const Deadline& deadline) {
  const InProcess& code = plan.code;
  const std::size_t max_cells = assignment.recipe.sizes.high * assignment.recipe.sizes.high;
  // A catalogued fault cannot spin, but may be very slow.
  for (Seconds limit = code.traits().is_table_engine ? first_time_limit : forever;; limit *= 4) {
    const Shared<Record> record(cases_per_list * max_cells);
    const Exit exit =
        run_process({.function = [&] { return run_assignment(assignment, code, record); },
                     .time_limit = limit,
                     .deadline = deadline});
    Tally tally = record->tally;
    if (exit.how == Exit::How::stopped) return {{out_of_time(), tally}};
    if (exit.succeeded() && tally.boards == assignment.tests * assignment.boards_per_test) {
      tally.law_boards = assignment.names == table_laws ? assignment.tests : 0;
      const auto count_tests = [assignment, log = plan.log] {
        for (const Property& property : all_properties())
          log->passed_tests[property.name] += assignment.has(property) ? assignment.tests : 0;
      };
      return {.checked = {Pass{}, tally}, .publish = count_tests};
    }

    // The worker says only which input it was. The check says what is wrong with it.
    Input input = read_input(record);
    if (input.empty() || exit.succeeded()) {
      return {{Inconclusive{say("undecided.worker", in_words(exit), first_lines(exit.errors, 12))},
               tally}};
    }
    const std::string& name = all_properties()[record->running.value()].name;
    Verdict verdict =
        check(subject, input,
              {.effort = assignment.effort, .checks_laws = true, .limits = {deadline}})
            .verdict;
    if (is_pass(verdict) && exit.how == Exit::How::timed_out) {
      if (limit < last_time_limit) continue;
      return {{Inconclusive{say("undecided.stuck-worker")}, tally}};
    }
    if (is_pass(verdict) && exit.how == Exit::How::exited && !read_crash_report(exit.errors)) {
      verdict = Failure{.kind = FailureKind::broken_law,
                        .detail = say("wrong.property", name),
                        .log = exit.errors.substr(
                            std::min(exit.errors.rfind("Falsifiable"), exit.errors.size()))};
    } else if (is_pass(verdict)) {
      verdict = crash_of(exit);
    }
    const auto blame = [log = plan.log, name] { log->last_to_fail = name; };
    return {.checked = {verdict, tally}, .input = std::move(input), .publish = blame};
  }
}

// Deals out the properties in rounds.
class Rounds {
 public:
  explicit Rounds(const PropertyPlan& plan) : plan_(plan), seeds_(plan.seed) {
    // A worker that was forked while another thread made the list would wait for it for ever.
    for (const Property& property : all_properties()) plan.log->passed_tests[property.name] = 0;
    // Each task has a copy of the plan, and none needs these.
    plan_.regressions.clear();
  }

  std::optional<Task> operator()(const Turn& turn) {
    Assignment assignment;
    while (assignment.tests == 0) {
      if (waiting_.empty()) plan_round(turn.boards);
      assignment = std::move(waiting_.front());
      waiting_.pop_front();
      if (assignment.boards_per_test > 0)
        assignment.tests = std::min(assignment.tests, turn.boards / assignment.boards_per_test);
    }
    assignment.seed = seeds_.bits();
    const std::uint64_t boards = assignment.tests * assignment.boards_per_test;
    return Task{[assignment, plan = plan_](Subject& subject, const Deadline& deadline) {
                  return supervise(assignment, plan, subject, deadline);
                },
                boards, std::max(boards, assignment.tests) * time_for_a_board};
  }

 private:
  void plan_round(std::uint64_t boards_left) {
    const std::uint64_t round = rounds_++;
    const SizeRange sizes =
        plan_.sizes.value_or(SizeRange{round % 4 == 3 ? 1 : judge_min_size, judge_max_size});
    const Recipe recipe{sizes, plan_.family, true};
    const auto add = [&](const Words& names, std::uint64_t tests, std::uint64_t boards_per_test,
                         const Recipe& drawn, std::int64_t step_effort = effort::quick) {
      waiting_.push_back({names, tests, boards_per_test, drawn, step_effort});
    };
    const std::uint64_t most = std::clamp<std::uint64_t>(
        max_round_cells / (sizes.high * std::max(sizes.low, judge_min_size)), 2, max_round_boards);
    const std::uint64_t boards = std::min({round_boards_, most, boards_left});
    const auto share_of = [&](std::uint64_t per_round) {
      return (per_round * boards + most - 1) / most;
    };
    round_boards_ = std::min(2 * round_boards_, max_round_boards);

    // The search ends with the last board that it asked for, so the last of these takes what is
    // left.
    const std::uint64_t singles = boards - boards / 2 / cases_per_list * cases_per_list;
    add({"Engines.AgreeOnEveryCaseOfAList"}, boards / 2 / cases_per_list, cases_per_list, recipe);
    add({"BestGame."}, share_of(other_boards_per_round), 0, recipe);
    if (plan_.code.view() == View::every_start) {
      add(table_laws, share_of(law_boards_per_round), 0, recipe);
      add(Words{"ReferenceLaws.", "Bounds."}, share_of(other_boards_per_round), 0, recipe);
    }
    add({"Engines.AgreeOnEveryStart"}, singles, 1, recipe);

    // Now and then the sample of starts goes deeper, or the board past the judge's size.
    if (round % 8 == 4)
      add({"Engines.AgreeOnEveryStart"}, 1 + boards / 20, 1, recipe, effort::thorough / 4);
    if (!plan_.sizes && plan_.code.traits().domain.max_size > judge_max_size && round % 2 == 1) {
      const int size = round % 64 == 5 ? 1000 : seeds_.between(judge_max_size + 1, 300);
      add({"Engines.AgreeOnEveryStart"}, 1, 1, {{size, size}, plan_.family, true},
          effort::thorough / 10);
    }
  }

  PropertyPlan plan_;
  Random seeds_;
  std::uint64_t rounds_ = 0;
  std::uint64_t round_boards_ = first_round_boards;
  std::deque<Assignment> waiting_;
};

}  // namespace

std::vector<PropertyOutcome> outcomes_of(const SearchResult& result, const PropertyLog& log) {
  std::vector<PropertyOutcome> outcomes;
  const auto outcome_of = [&](const std::string& name) -> PropertyOutcome& {
    const auto found = std::ranges::find(outcomes, name, &PropertyOutcome::name);
    return found != outcomes.end() ? *found : outcomes.emplace_back(PropertyOutcome{name});
  };
  for (const Property& property : all_properties()) outcome_of(property.name);
  for (const auto& [name, tests] : log.passed_tests) outcome_of(name).is_tried = tests > 0;
  for (const SourceTally& source : result.sources) {
    if (!source.property.empty()) {
      PropertyOutcome& outcome = outcome_of("Engine." + std::string(source.property));
      outcome.is_tried |= source.tally.boards > 0;
      outcome.has_failed |= source.has_failed;
    } else if (source.has_failed) {
      outcome_of(log.last_to_fail).has_failed = true;
    }
  }
  return outcomes;
}

std::vector<Source> crosscheck_sources(const PropertyPlan& plan) {
  std::vector<Source> sources{
      {.name = "the properties", .next = Rounds(plan), .weight = weight_of_the_properties}};
  if (plan.sizes || plan.family != nullptr) return sources;
  for (Stage& stage : all_stages({plan.code.traits().domain, plan.seed, plan.regressions})) {
    if (stage.property == property::tour) stage.weight *= haste_for_the_tour;
    sources.push_back(source_of(std::move(stage)));
  }
  return sources;
}

}  // namespace pincheck
