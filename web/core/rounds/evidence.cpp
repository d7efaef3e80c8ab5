#include "web/core/rounds/evidence.hpp"

#include <algorithm>

namespace pincheck::web {
namespace {

bool foretells(const Fault& fault, const Round& round) {
  const InProcess model = fault.subject(View::maximum_only);
  const InProcess::Session session = model.open();
  for (std::size_t index = 0; index < round.cases.size(); ++index) {
    if (round.cases[index].size() > max_examined_size) return true;
    const std::variant<Answer, Failure> result = answer_or_failure(session, round.cases[index]);
    const Answer* answer = std::get_if<Answer>(&result);
    if (index == round.given.size()) return answer == nullptr;
    if (answer == nullptr || answer->score != round.given[index]) return false;
  }
  return true;
}

}  // namespace

Evidence::Evidence(const Record& record) {
  const bool trusts_all = !record.depends_on_earlier_cases();
  for (const Sighting& sighting : record.sightings()) {
    const Board& board = sighting.board();
    if (board.size() > max_examined_size || !(trusts_all || sighting.is_alone()) ||
        std::ranges::count(questions_, board, &Question::board) > 0)
      continue;
    questions_.push_back({board, sighting.answer().score, exercise_of(board)});
    exchanges_.push_back({&questions_.back(), sighting.reply});
  }
  wrong_ = std::ranges::count_if(exchanges_, &Exchange::is_wrong);
  std::ranges::stable_sort(exchanges_, std::greater(), &Exchange::is_wrong);
}

double Evidence::breakdown_share() const {
  const auto breakdowns = std::ranges::count_if(
      wrong(), [](const Exchange& one) { return std::holds_alternative<FailureKind>(one.reply); });
  // Neither sort is ever ruled out.
  return (breakdowns + 0.25) / (wrong_ + 0.5);
}

std::vector<const Fault*> faults_across_cases() {
  std::vector<const Fault*> faults;
  for (const Fault& fault : fault_catalogue()) {
    if (fault.name.ends_with("from-previous-case")) faults.push_back(&fault);
  }
  return faults;
}

bool looks_like_a_leftover(const Record& record) {
  const auto is_small = [](const Sighting& one) { return one.board().size() <= max_examined_size; };
  if (std::ranges::none_of(record.failures(), is_small)) return false;
  return std::ranges::any_of(faults_across_cases(), [&](const Fault* fault) {
    return std::ranges::all_of(record.rounds(), [&](const Round& round) {
      return round.is_silent() || foretells(*fault, round);
    });
  });
}

}  // namespace pincheck::web
