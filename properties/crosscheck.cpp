#include "properties/crosscheck.hpp"

#include <algorithm>
#include <array>

#include "properties/laws.hpp"
#include "properties/property.hpp"
#include "properties/round_trip.hpp"

namespace pincheck {
namespace {

constexpr std::uint64_t boards_per_leg = 100;
constexpr int max_law_size = 10;
constexpr int max_traced_size = 30;

// What the leg with a given number does. Most are quick; now and then one goes deeper or larger.
struct LegPlan {
  Recipe recipe;
  std::uint64_t boards = boards_per_leg;
  std::int64_t step_effort = effort::quick;
  bool checks_laws = false;
};

LegPlan plan_leg(std::uint64_t number, const CrosscheckPlan& plan, const Subject& subject) {
  const SizeRange sizes =
      plan.sizes.value_or(SizeRange{number % 4 == 3 ? 1 : judge_min_size, judge_max_size});
  LegPlan leg{.recipe = {sizes, plan.family, true}, .checks_laws = number % 8 == 0};
  leg.boards = std::clamp<std::uint64_t>(1'000'000 / (sizes.low * sizes.high), 1, boards_per_leg);
  if (number % 128 == 32) leg.step_effort = effort::thorough / 4;
  if (!plan.sizes && number % 64 == 16 && subject.max_size > judge_max_size) {
    const int size =
        number % 1024 == 80 ? 1000 : Random(plan.seed, number).between(judge_max_size + 1, 300);
    leg = {.recipe = {{size, size}, plan.family, true},
           .boards = 1,
           .step_effort = effort::thorough / 10};
  }
  return leg;
}

// Besides agreement. They cost a dozen times as much, so only a few small boards get them.
std::array<std::shared_ptr<Check>, 2> further_checks(const Subject& subject) {
  return {std::make_shared<Lawfulness>(subject), std::make_shared<RoundTrip>()};
}

void check_further(Input cases, const SearchOptions& options, Leg& leg) {
  std::erase_if(cases, [](const Board& board) { return board.size() > max_law_size; });
  if (cases.size() > judge_case_count) cases.erase(cases.begin() + judge_case_count, cases.end());
  if (leg.failing || cases.empty() || options.view != View::every_start) return;
  for (const std::shared_ptr<Check>& check : further_checks(options.subject)) {
    if (std::optional<Failure> failure = check->run(cases)) {
      leg.failing = {cases, *std::move(failure)};
      leg.check = check;
      return;
    }
  }
}

// True if it holds; otherwise the leg has failed.
bool holds(Check& check, const Trial& trial, Leg& leg) {
  std::optional<Finding> found = falsify(check, trial, std::nullopt);
  if (found) leg.failing = {std::move(found->input), std::move(found->failure)};
  return !found;
}

Leg run_leg(const LegPlan& plan, std::uint64_t seed, const SearchOptions& options) {
  Leg leg;
  Agreement agreement(options.subject, options.view, plan.step_effort);
  agreement.on_pass([&](const Board& board, Start best) {
    // Every game was compared, but tracing them all would double the cost. One of the four from
    // the best start's cell stands for the board.
    const Heading heading = all_headings[board.piece_count() % all_headings.size()];
    if (board.size() <= max_traced_size) leg.coverage.add_game(board, {best.position, heading});
  });
  const bool agrees = holds(agreement, {plan.recipe, seed, 1, plan.boards}, leg);
  leg.tally = agreement.take_tally();
  if (!agrees) {
    leg.check = std::make_shared<Agreement>(options.subject, options.view);
    return leg;
  }
  if (!plan.checks_laws || options.view != View::every_start) return leg;

  Trial small{plan.recipe, seed + 1, 1, 4};
  small.recipe.sizes = {std::min(plan.recipe.sizes.low, max_law_size),
                        std::min(plan.recipe.sizes.high, max_law_size)};
  leg.law_boards = small.cases_per_test;
  for (const std::shared_ptr<Check>& check : further_checks(options.subject)) {
    leg.check = check;
    if (!holds(*check, small, leg)) break;
  }
  return leg;
}

}  // namespace

SearchResult crosscheck(const CrosscheckPlan& plan, const SearchOptions& options) {
  const Timer timer(plan.time);
  std::uint64_t number = 0;
  std::uint64_t boards_left = plan.boards;
  return search(options, [&]() -> std::optional<std::function<Leg()>> {
    if (boards_left == 0 || (number > 0 && timer.expired())) return std::nullopt;
    LegPlan leg = plan_leg(number, plan, options.subject);
    leg.boards = std::min(leg.boards, boards_left);
    boards_left -= leg.boards;
    return [&options, leg, seed = Random(plan.seed, number++).bits()] {
      return run_leg(leg, seed, options);
    };
  });
}

SearchResult crosscheck_cases(const std::function<std::optional<Board>()>& next_case,
                              const SearchOptions& options) {
  // Legs overlap by one case, so that every case follows the one before it in some session.
  constexpr std::size_t cells_per_leg = judge_case_count * judge_max_size * judge_max_size;
  std::optional<Board> last;
  return search(options, [&]() -> std::optional<std::function<Leg()>> {
    Input cases;
    const std::uint64_t repeated = last ? 1 : 0;
    if (last) cases.push_back(*last);
    for (std::size_t cells = 0; cells < cells_per_leg && cases.size() < 10 * boards_per_leg;
         cells += last->cell_count()) {
      last = next_case();
      if (!last) break;
      cases.push_back(*last);
    }
    if (cases.size() == repeated) return std::nullopt;
    if (last && last->size() > judge_max_size) last.reset();
    return [&options, repeated, cases = std::move(cases)] {
      const bool is_huge = std::ranges::max(cases, {}, &Board::size).size() > judge_max_size;
      Leg leg = compare_cases(options, cases, is_huge ? effort::complete / 10 : effort::complete);
      leg.tally.boards -= repeated;
      // This is also how a broken law is replayed.
      if (repeated == 0) check_further(cases, options, leg);
      return leg;
    };
  });
}

}  // namespace pincheck
