#include "web/core/rounds/evidence.hpp"

#include <algorithm>

#include "explain/likeness.hpp"
#include "explain/suspects.hpp"

namespace pincheck::web {

Evidence::Evidence(const Record& record) {
  for (const SeenCase& seen_case : record.seen_cases()) {
    const Board& board = seen_case.board();
    if (!is_small(board) || std::ranges::count(questions_, board, &Question::board) > 0) continue;
    questions_.push_back({board, seen_case.answer().score, exercise_of(board)});
    exchanges.push_back({&questions_.back(), seen_case.reply});
  }
  if (std::ranges::any_of(exchanges, &Exchange::is_wrong)) find_like_faults(record);
  name_rules(record);
}

void Evidence::find_like_faults(const Record& record) {
  like = wrong_ones_of(all_faults());
  std::map<const Round*, SeenRun> runs;
  for (const SeenCase& one : record.seen_cases()) {
    if (!is_small(one.board())) continue;
    SeenRun& run = runs[one.round];
    run.cases.push_back(one.board());
    run.has_broken_down = one.is_breakdown();
    if (!one.is_breakdown()) run.given.push_back(std::get<long long>(one.reply));
  }
  for (const auto& [round, run] : runs) keep_the_like(like, run);
}

void Evidence::name_rules(const Record& record) {
  Examination named{{.boards = exchanges.size()}};
  if (const std::optional<SeenCase> leftover = record.leftover()) {
    if (record.has_recurred(*leftover))
      named.add({situation::earlier_case}, leftover->lead_up(), leftover->reply);
  } else if (!record.depends_on_earlier_cases()) {
    const Attribution attribution = find_culprits(exchanges);
    named.unexplained = std::ranges::count_if(attribution.rest, &Exchange::is_wrong);
    for (const Culprit& culprit : attribution.culprits) {
      // Which boards fail says nothing of a rule until it is clear that no earlier case is to
      // blame.
      const auto alone = std::ranges::find_if(culprit.evidence, [&](const Exchange& exchange) {
        return record.has_failed_alone(exchange.question->board);
      });
      const bool has_failed_alone = alone != culprit.evidence.end();
      const Exchange& example = has_failed_alone ? *alone : culprit.evidence[0];
      if (has_failed_alone || culprit.slip != nullptr) {
        named.add(culprit, {example.question->board}, example.reply);
      } else {
        named.unexplained += culprit.evidence.size();
      }
    }
  }
  if (!named.broken.empty()) examination = std::move(named);
}

}  // namespace pincheck::web
