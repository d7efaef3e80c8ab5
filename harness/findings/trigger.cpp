#include "harness/findings/trigger.hpp"

#include <algorithm>
#include <unordered_set>

#include "board/legality.hpp"
#include "harness/findings/surprise.hpp"
#include "harness/findings/survey.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/random_edits.hpp"
#include "harness/search/check.hpp"

namespace pincheck {
namespace {

// A survey begins with boards of a few pieces. If too few of those fail to learn from, it goes on
// with generations of variations of the boards that did.
constexpr std::size_t boards_in_a_generation = 600;
constexpr int generations = 4;
constexpr std::size_t enough_failures = 20;
constexpr int max_added_pieces = 3;

// A condition that explains less of the failures than this may be an accident of one board.
constexpr double least_merit = 0.15;
// One that no failure lacks is no accident. It explains little if the fault needs more besides.
constexpr double least_merit_if_always_met = 0.02;
constexpr double as_good = 0.9;
constexpr double most_common_share = 1.0 / 3;

// A dead end of the minimizer has a few pieces and lines more than its fault needs.
constexpr int spare_pieces = 30;

struct Trial {
  Board board;
  Conditions met;
  bool has_failed = false;
  bool is_variation = false;
};

// The share of the doubt about whether a board fails that knowing the condition removes.
double merit_of(std::size_t condition, std::span<const Trial> trials) {
  Failures with;
  Failures without;
  for (const Trial& trial : trials) (trial.met[condition] ? with : without).add(trial.has_failed);
  if (with.rate() <= without.rate() || without.all == 0) return 0;
  return 1 - (with.surprise() + without.surprise()) / (with + without).surprise();
}

// None, unless one has enough merit. Of those that are about as good as the best, it is the one
// that most boards meet: what a narrower one adds is likely to be chance.
Conditions best_predictor(const Conditions& candidates, std::span<const Trial> trials,
                          double least = least_merit) {
  std::vector<double> merits(candidates.size());
  for (std::size_t condition = 0; condition < candidates.size(); ++condition)
    merits[condition] = candidates[condition] ? merit_of(condition, trials) : 0;
  const double enough = std::max(least, as_good * std::ranges::max(merits));
  Conditions best;
  std::ptrdiff_t most_boards = 0;
  for (std::size_t condition = 0; condition < candidates.size(); ++condition) {
    if (merits[condition] < enough) continue;
    const auto boards =
        std::ranges::count_if(trials, [&](const Trial& trial) { return trial.met[condition]; });
    if (boards <= most_boards) continue;
    most_boards = boards;
    best = Conditions().set(condition);
  }
  return best;
}

// Those that every failing variation meets. One that most boards meet would suit any other fault
// too.
Conditions telling_and_always_met(std::span<const Trial> trials) {
  std::optional<Conditions> met;
  for (const Trial& trial : trials) {
    if (trial.has_failed && trial.is_variation) met = met.value_or(trial.met) & trial.met;
  }
  if (!met) return {};
  const auto ordinary = std::ranges::count(trials, false, &Trial::is_variation);
  for (std::size_t condition = 0; condition < met->size(); ++condition) {
    const auto meets_it = [&](const Trial& trial) {
      return !trial.is_variation && trial.met[condition];
    };
    if (std::ranges::count_if(trials, meets_it) > most_common_share * ordinary)
      met->reset(condition);
  }
  return *met;
}

class Survey {
 public:
  Survey(Subject& subject, const Board& first, bool loses_points, std::span<const KnownFault> known,
         const Deadline& deadline)
      : subject_(subject, 1),
        deadline_(deadline),
        work_(work_for_a_survey, subject.work_clock()),
        first_(first),
        loses_points_(loses_points) {
    for (const KnownFault& fault : known) {
      if (fault.trigger && fault.trigger->needed.count() == 1) foreign_ |= fault.trigger->needed;
    }
    foreign_ &= ~met_by(first_);
  }

  // Nothing if too few fail.
  std::vector<Trial> run() && {
    Input boards;
    while (boards.size() < boards_in_a_generation) boards.push_back(few_pieces(random_));
    try_all(boards);
    is_varying_ = failures() < enough_failures;
    for (int generation = 0; is_varying_ && generation < generations; ++generation)
      try_all(variations());
    return failures() >= enough_failures ? std::move(trials_) : std::vector<Trial>{};
  }

 private:
  // A pass points at no game, so any of the board's will do. But an answer is too low only if every
  // best game has gone wrong.
  Conditions met_by(const Board& board) const {
    if (!loses_points_) return conditions_of({&board, 1}, {});
    const int answer = reference::best(board).score;
    Conditions met = Conditions().set();
    for (const Start start : reference::all_starts(board)) {
      if (reference::play(board, start).score == answer)
        met &= conditions_of({&board, 1}, {.start = start});
    }
    return met;
  }

  std::size_t failures() const { return std::ranges::count(trials_, true, &Trial::has_failed); }

  // What predicts best of all, yet is not on the first board, sets off another fault.
  void leave_out_other_faults() {
    const Conditions own = met_by(first_);
    while (failures() >= enough_failures) {
      const Conditions best = best_predictor(Conditions().set(), trials_);
      if (includes(own, best)) return;
      foreign_ |= best;
      std::erase_if(trials_, [&](const Trial& trial) { return includes(trial.met, best); });
    }
  }

  // Most failures resemble the first board in accidents too. One model for each set of its
  // conditions that a failure has kept gives the odd ones their chance to show which are accidents.
  Input variations() {
    const Conditions own = met_by(first_);
    Input failing{first_};
    std::unordered_set<Conditions> kept{own};
    for (const Trial& trial : trials_) {
      if (trial.has_failed && trial.is_variation && kept.insert(trial.met & own).second)
        failing.push_back(trial.board);
    }
    Input boards;
    while (boards.size() < boards_in_a_generation && first_.size() <= max_surveyed_size) {
      Board& board = boards.emplace_back(random_.pick(failing));
      for (int edits = random_.between(1, 3); edits > 0; --edits)
        board = with_any_edit(board, random_);
    }
    std::erase_if(boards, [&](const Board& board) {
      return board.size() > max_surveyed_size ||
             board.piece_count() > first_.piece_count() + max_added_pieces ||
             (subject_.traits().domain.is_legal_only && !is_judge_legal(board));
    });
    return boards;
  }

  void try_all(std::span<const Board> boards) {
    survey(subject_, boards, work_, deadline_, [&](std::size_t index, const auto& failure) {
      note(boards[index], failure.has_value());
    });
    leave_out_other_faults();
  }

  void note(const Board& board, bool has_failed) {
    const Conditions met = met_by(board);
    if ((met & foreign_).none()) trials_.push_back({board, met, has_failed, is_varying_});
  }

  Batching subject_;
  const Deadline& deadline_;
  Timer work_;
  Random random_{0};
  Board first_;
  bool loses_points_;
  Conditions foreign_;
  bool is_varying_ = false;
  std::vector<Trial> trials_;
};

// A wormhole's number changes no game. So it is needed if the board passes with each unused one.
Conditions needed_wormhole(Subject& subject, const Board& board, const Deadline& deadline) {
  for (int index = 0; index < wormhole_numbers; ++index) {
    if (board.count(wormhole(index)) == 0) continue;
    Input renumbered;
    for (int other = 0; other < wormhole_numbers; ++other) {
      if (board.count(wormhole(other)) == 0)
        renumbered.emplace_back(with_tiles_swapped(board.grid(), wormhole(index), wormhole(other)));
    }
    if (!renumbered.empty() && is_pass(check(subject, renumbered, {.limits = {deadline}}).verdict))
      return conditions_of({&board, 1}, {}) & ~conditions_of({renumbered.data(), 1}, {});
  }
  return {};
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

  const std::vector<Trial> trials =
      Survey(subject, minimized[0], is_too_low(failure) && minimized[0].size() <= max_surveyed_size,
             known, deadline)
          .run();
  Conditions best = best_predictor(trigger.met & telling_and_always_met(trials), trials,
                                   least_merit_if_always_met);
  // Variations inherit the board's accidents, so one that some failures lack is no need.
  const bool are_variations = !trials.empty() && trials.back().is_variation;
  if (best.none() && !are_variations) best = best_predictor(trigger.met, trials);
  // They also keep its wormholes, whose numbers therefore seem to predict nothing.
  if (are_variations && failure.kind == FailureKind::wrong_answer) {
    const Conditions number = needed_wormhole(subject, minimized[0], deadline) & trigger.met;
    if (number.any()) best = number;
  }
  if (best.any()) trigger.needed = best;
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
