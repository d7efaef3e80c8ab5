#include "harness/findings/trigger.hpp"

#include <algorithm>

#include "harness/findings/surprise.hpp"
#include "harness/generators/edits.hpp"
#include "harness/search/check.hpp"
#include "harness/subjects/batching.hpp"

namespace pincheck {
namespace {

// A survey runs the subject on boards of a few pieces, and needs some of them to fail.
constexpr std::size_t surveyed_boards = 600;
constexpr int max_strewn_pieces = 4;
constexpr int enough_failures = 20;
constexpr Seconds work_for_a_survey{2};

// A condition that explains less of the failures than this may be an accident of one board.
constexpr double least_merit = 0.15;

// A dead end of the minimizer has a few pieces and lines more than its fault needs.
constexpr int spare_pieces = 30;

Board few_pieces(Random& random) {
  Grid grid(judge_min_size);
  const auto any_cell = [&] { return grid.position_of(random.below(grid.cell_count())); };
  for (int count = random.between(0, max_strewn_pieces); count > 0; --count) {
    const Position cell = any_cell();
    grid[cell] = random.pick(lone_pieces);
  }
  while (random.percent(35)) {
    const Tile tile = wormhole(random.below(wormhole_numbers));
    if (positions_of(grid, tile).empty()) grid[any_cell()] = tile, grid[any_cell()] = tile;
  }
  return without_lone_wormholes(std::move(grid));
}

struct Trial {
  // By any of the board's games, since a pass points at none.
  Conditions met;
  bool has_failed = false;
};

// The share of the doubt about whether a board fails that knowing the condition removes.
double merit_of(std::size_t condition, std::span<const Trial> trials) {
  Failures with;
  Failures without;
  for (const Trial& trial : trials) (trial.met[condition] ? with : without).add(trial.has_failed);
  if (with.rate() <= without.rate() || without.all == 0) return 0;
  return 1 - (with.surprise() + without.surprise()) / (with + without).surprise();
}

// None, unless one has enough merit.
Conditions best_predictor(const Conditions& candidates, std::span<const Trial> trials) {
  double most = least_merit;
  Conditions best;
  for (std::size_t condition = 0; condition < candidates.size(); ++condition) {
    const double merit = candidates[condition] ? merit_of(condition, trials) : 0;
    if (merit <= most) continue;
    most = merit;
    best = Conditions().set(condition);
  }
  return best;
}

std::vector<Trial> survey(Subject& subject, const Deadline& deadline) {
  Random random(0);
  Input all;
  while (all.size() < surveyed_boards) all.push_back(few_pieces(random));
  Batching batching(subject, 1);
  const Timer work(work_for_a_survey, subject.work_clock());
  std::vector<Trial> trials;
  for (std::span<const Board> boards = all;
       !boards.empty() && !work.expired() && !deadline.has_passed();) {
    const Run run = batching.run(boards, {.deadline = deadline, .work = work.left()});
    const std::size_t answered = run.answers.size();
    for (std::size_t index = 0; index < answered; ++index) {
      Tally unused;
      const bool is_wrong =
          compare(boards[index], run.answers[index], subject.traits(), {effort::quick}, unused)
              .has_value();
      trials.push_back({conditions_of(boards.subspan(index, 1), {}), is_wrong});
    }
    if (failure_in(run.ending) == nullptr || answered == boards.size()) break;
    // A line of source marks another fault.
    if (batching.has_failed_alone() && failure_in(run.ending)->site.empty())
      trials.push_back({conditions_of(boards.subspan(answered, 1), {}), true});
    boards = boards.subspan(answered + 1);
  }
  return trials;
}

}  // namespace

Trigger trigger_as_seen(const Input& minimized, const Failure& failure) {
  Trigger trigger{.has_several_cases = minimized.size() > 1,
                  .met = conditions_of(minimized, failure)};
  for (const Board& board : minimized) {
    trigger.pieces += board.piece_count();
    trigger.largest_size = std::max(trigger.largest_size, board.size());
  }
  trigger.needed = trigger.met;
  return trigger;
}

Trigger trigger_of(Subject& subject, const Input& minimized, const Failure& failure,
                   std::span<const KnownFault> known, const Deadline& deadline) {
  Trigger trigger = trigger_as_seen(minimized, failure);
  trigger.needed &= kinds_of_pieces();
  if (minimized.size() > 1 || cause_of(failure).has_a_line()) return trigger;

  std::vector<Trial> trials = survey(subject, deadline);
  const Conditions own = conditions_of(minimized, {});
  const auto leave_out = [&](const Conditions& foreign) {
    return !includes(own, foreign) && std::erase_if(trials, [&](const Trial& trial) {
                                        return includes(trial.met, foreign);
                                      }) > 0;
  };
  for (const KnownFault& fault : known) {
    if (fault.trigger && fault.trigger->needed.count() == 1) leave_out(fault.trigger->needed);
  }
  // What predicts best of all, yet is not on this board, sets off another fault.
  while (std::ranges::count(trials, true, &Trial::has_failed) >= enough_failures) {
    if (leave_out(best_predictor(Conditions().set(), trials))) continue;
    if (const Conditions best = best_predictor(trigger.met, trials); best.any())
      trigger.needed = best;
    break;
  }
  return trigger;
}

bool KnownFault::explains(const KnownFault& other) const {
  const bool is_same_kind = cause.kind == other.cause.kind;
  if (cause.has_a_line() || other.cause.has_a_line())
    return is_same_kind && cause.site == other.cause.site;
  if (!trigger || !other.trigger)
    return is_same_kind && (cause.ingredients & ~other.cause.ingredients) == 0;
  const auto is_alike = [&](int Trigger::*measure) {
    const auto [less, more] = std::minmax(*trigger.*measure, *other.trigger.*measure);
    return more <= 2 * less + spare_pieces;
  };
  // Two empty boards have nothing in common that could make two symptoms one fault.
  return (is_same_kind || trigger->pieces + other.trigger->pieces > 0) &&
         is_alike(&Trigger::pieces) && is_alike(&Trigger::largest_size) &&
         trigger->has_several_cases == other.trigger->has_several_cases &&
         includes(other.trigger->met, trigger->needed);
}

}  // namespace pincheck
