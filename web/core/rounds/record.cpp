#include "web/core/rounds/record.hpp"

#include <algorithm>

#include "harness/minimize/order.hpp"

namespace pincheck::web {

void Record::add(Round round) {
  if (round.breakdown && (!round.is_silent() || round.cases.size() == 1 || prints_as_it_goes()))
    round.breakdown->case_index = round.given.size();
  rounds_.push_back(std::move(round));
  const Round* silent = unplaced_breakdown();
  if (silent == nullptr) return;
  if (const std::vector<std::size_t> open = unanswered_in(*silent); open.size() == 1)
    rounds_[silent - rounds_.data()].breakdown->case_index = open[0];
}

std::vector<SeenCase> Record::seen_cases() const {
  std::vector<SeenCase> all;
  for (const Round& round : rounds_) {
    for (std::size_t index = 0; index < round.given.size(); ++index)
      all.push_back({&round, index, round.given[index]});
    if (round.breakdown && round.breakdown->case_index)
      all.push_back({&round, *round.breakdown->case_index, round.breakdown->kind});
  }
  return all;
}

std::vector<SeenCase> Record::failures() const {
  std::vector<SeenCase> all = seen_cases();
  std::erase_if(all, std::not_fn(&SeenCase::is_wrong));
  return all;
}

bool Record::was_asked(const Board& board) const {
  return std::ranges::any_of(rounds_, [&](const Round& round) {
    const std::size_t reached = round.is_silent() && !round.breakdown->case_index
                                    ? round.cases.size()
                                    : std::min(round.given.size() + 1, round.cases.size());
    return std::ranges::count(std::span(round.cases).first(reached), board) > 0;
  });
}

std::optional<SeenCase> Record::alone(const Board& board) const {
  for (const SeenCase& seen_case : seen_cases()) {
    if (seen_case.is_alone() && seen_case.board() == board) return seen_case;
  }
  return std::nullopt;
}

bool Record::has_failed_alone(const Board& board) const {
  const std::optional<SeenCase> seen_case = alone(board);
  return seen_case && seen_case->is_wrong();
}

bool Record::prints_as_it_goes() const {
  return std::ranges::any_of(
      rounds_, [](const Round& round) { return round.breakdown && !round.is_silent(); });
}

bool Record::may_hold_output_back() const {
  return !prints_as_it_goes() && std::ranges::any_of(rounds_, &Round::is_silent);
}

const Round* Record::unplaced_breakdown() const {
  const Round* last = nullptr;
  for (const Round& round : rounds_) {
    if (!round.breakdown) continue;
    if (round.breakdown->case_index) return nullptr;
    last = &round;
  }
  return last;
}

std::vector<std::size_t> Record::unanswered_in(const Round& round) const {
  const std::vector<SeenCase> all = seen_cases();
  std::vector<std::size_t> open;
  for (std::size_t index = 0; index < round.cases.size(); ++index) {
    if (std::ranges::count(all, round.cases[index], &SeenCase::board) == 0) open.push_back(index);
  }
  return open;
}

bool Record::depends_on_earlier_cases() const {
  const std::vector<SeenCase> all = seen_cases();
  return std::ranges::any_of(failures(), [&](const SeenCase& failure) {
    return std::ranges::any_of(all, [&](const SeenCase& other) {
      return other.board() == failure.board() && !are_alike(other.reply, failure.reply);
    });
  });
}

std::optional<SeenCase> Record::leftover() const {
  std::optional<SeenCase> earliest;
  for (const SeenCase& failure : failures()) {
    if (failure.is_alone() || (earliest && earliest->index <= failure.index)) continue;
    if (const std::optional<SeenCase> first = alone(failure.board()); first && !first->is_wrong())
      earliest = failure;
  }
  return earliest;
}

std::optional<SeenCase> Record::simplest_failure() const {
  std::vector<SeenCase> own = failures();
  // Once cases disturb each other, only the first of a round speaks for itself.
  if (leftover() || (depends_on_earlier_cases() && std::ranges::any_of(own, &SeenCase::is_alone)))
    std::erase_if(own, std::not_fn(&SeenCase::is_alone));
  if (own.empty()) return std::nullopt;
  return std::ranges::min(own, [](const SeenCase& one, const SeenCase& other) {
    return one.board() == other.board() ? one.index < other.index
                                        : is_simpler({one.board()}, {other.board()});
  });
}

}  // namespace pincheck::web
