#include "web/core/rounds/evidence.hpp"

#include <algorithm>

namespace pincheck::web {
namespace {

// To the cases before the first large one. It goes on after a breakdown.
std::vector<Reply> replies_of(const Fault& fault, const Input& cases) {
  const InProcess model = fault.subject(View::maximum_only);
  const InProcess::Session session = model.open();
  std::vector<Reply> replies;
  for (const Board& board : cases) {
    if (board.size() > max_examined_size) break;
    const std::variant<Answer, Failure> result = answer_or_failure(session, board);
    const Answer* answer = std::get_if<Answer>(&result);
    replies.push_back(answer != nullptr ? Reply(answer->score) : std::get<Failure>(result).kind);
  }
  return replies;
}

bool foretells(const Fault& fault, const Record& record) {
  const std::vector<SeenCase> all = record.seen_cases();
  return std::ranges::all_of(record.rounds(), [&](const Round& round) {
    const std::vector<Reply> replies = replies_of(fault, round.cases);
    return std::ranges::all_of(all, [&](const SeenCase& one) {
      return one.round != &round || one.index >= replies.size() ||
             are_alike(replies[one.index], one.reply);
    });
  });
}

}  // namespace

Evidence::Evidence(const Record& record) {
  const bool trusts_all = !record.depends_on_earlier_cases();
  for (const SeenCase& seen_case : record.seen_cases()) {
    const Board& board = seen_case.board();
    if (board.size() > max_examined_size || !(trusts_all || seen_case.is_alone()) ||
        std::ranges::count(questions_, board, &Question::board) > 0)
      continue;
    questions_.push_back({board, seen_case.answer().score, exercise_of(board)});
    exchanges_.push_back({&questions_.back(), seen_case.reply});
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

bool may_be_a_leftover(const SeenCase& failure) {
  return std::ranges::any_of(faults_across_cases(), [&](const Fault* fault) {
    const std::vector<Reply> replies = replies_of(*fault, failure.lead_up());
    return failure.index < replies.size() && are_alike(replies.back(), failure.reply);
  });
}

bool looks_like_a_leftover(const Record& record) {
  const std::vector<SeenCase> failures = record.failures();
  return !failures.empty() && may_be_a_leftover(failures[0]) &&
         std::ranges::any_of(faults_across_cases(),
                             [&](const Fault* fault) { return foretells(*fault, record); });
}

}  // namespace pincheck::web
