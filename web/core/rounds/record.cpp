#include "web/core/rounds/record.hpp"

#include <algorithm>

#include "harness/minimize/order.hpp"

namespace pincheck::web {

SeenCase simplest_of(std::span<const SeenCase> cases) {
  return std::ranges::min(cases, is_simpler,
                          [](const SeenCase& one) { return Input{one.board()}; });
}

void Record::add(Round round) {
  rounds_.push_back(std::move(round));
  // Until some output has stopped halfway, the program may hold all of it back.
  const bool prints_as_it_goes = std::ranges::any_of(
      rounds_, [](const Round& one) { return one.breakdown && !one.is_silent(); });
  for (Round& one : rounds_) {
    if (one.breakdown && (prints_as_it_goes || one.cases.size() == 1))
      one.breakdown->case_index = one.given.size();
  }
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
  std::erase_if(
      all, [](const SeenCase& one) { return !one.is_wrong() || one.index >= judge_case_count; });
  return all;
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

bool Record::has_recurred(const SeenCase& leftover) const {
  const Round* since = alone(leftover.board()).value().round;
  return std::ranges::any_of(
      seen_cases(), [&](const SeenCase& one) { return one.is_wrong() && one.round >= since; });
}

std::optional<SeenCase> Record::own_failure() const {
  std::vector<SeenCase> own = failures();
  if (leftover() || std::ranges::any_of(own, &SeenCase::is_alone))
    std::erase_if(own, std::not_fn(&SeenCase::is_alone));
  return own.empty() ? std::nullopt : std::optional(simplest_of(own));
}

}  // namespace pincheck::web
