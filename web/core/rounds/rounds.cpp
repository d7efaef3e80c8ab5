#include "web/core/rounds/rounds.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "explain/blame.hpp"
#include "harness/search/oracle.hpp"
#include "support/errors.hpp"
#include "web/core/rounds/first_round.hpp"
#include "web/core/rounds/naming.hpp"
#include "web/core/rounds/next_round.hpp"
#include "web/core/rounds/paste.hpp"
#include "web/core/rounds/remarks.hpp"

namespace pincheck::web {
namespace {

constexpr auto subject_name = "your program";

// Only the visitor can run the program, so a game is blamed from what is known already.
class OutOfReach : public Subject {
 public:
  OutOfReach() : Subject({subject_name}) {}

  Run run(std::span<const Board>, const Limits&) override { return {.ending = Inconclusive{}}; }
  Estimate estimate(std::span<const Board>) override { return {}; }
};

Finding finding_of(Input input, Failure failure, Input original) {
  Finding finding{
      {.input = std::move(input), .failure = std::move(failure), .original = std::move(original)},
      subject_name};
  for (const Board& board : finding.input) finding.answers.push_back(fast_answer(board));
  finding.minimality.is_judge_legal = true;
  return finding;
}

Finding finding_of(const Record& record, const std::optional<Examination>& examination) {
  const std::optional<SeenCase> own = record.simplest_failure();
  const SeenCase seen_case = own ? *own : record.leftover().value();
  Failure failure = seen_case.is_breakdown()
                        ? *seen_case.round->breakdown
                        : Failure{.best_start = seen_case.answer().start,
                                  .expected = Result{seen_case.answer().score},
                                  .actual = Result{std::get<long long>(seen_case.reply)}};
  failure.case_index = own ? 0 : seen_case.index;
  const Round& first = *record.failures().front().round;
  Finding finding = finding_of(own ? Input{seen_case.board()} : seen_case.lead_up(),
                               std::move(failure), first.cases);
  finding.needs_earlier_case = !own;
  // A round tries too few boards for any claim but that a smaller input may exist.
  if (&first != &record.rounds().back()) finding.minimality.claim = Minimality::Claim::out_of_time;
  finding.calls = record.rounds().size();
  OutOfReach program;
  finding.explanation = {examination,
                         wrong_game_of(program, finding, examination.value_or(Examination{}), {})};
  return finding;
}

Finding unplaced_finding_of(const Record& record) {
  const Round& silent = *record.unplaced_breakdown();
  Failure failure = *silent.breakdown;
  if (failure.detail == deed::stops_here) failure.detail = deed::stops_somewhere;
  return finding_of(silent.cases, std::move(failure),
                    std::ranges::find_if(record.rounds(), &Round::is_silent)->cases);
}

void add_remarks_on_the_stop(const Round& round, std::vector<std::string>& remarks) {
  if (!round.breakdown) return;
  const std::optional<std::size_t> index = round.breakdown->case_index;
  if (!index) remarks.emplace_back(remark::nothing_printed);
  if (!index || round.breakdown->detail != deed::stops_here) return;
  if (round.cases[*index].size() > max_examined_size) remarks.emplace_back(remark::may_be_slow);
  if (round.given.size() + 1 == round.cases.size()) remarks.emplace_back(remark::may_be_waiting);
}

void add_remarks_on_the_failure(const Record& record, std::vector<std::string>& remarks) {
  const std::optional<SeenCase> own = record.simplest_failure();
  if (own && !record.has_failed_alone(own->board())) remarks.emplace_back(remark::not_yet_alone);
  if (const std::optional<SeenCase> leftover = record.leftover();
      leftover && !has_recurred(record, *leftover))
    remarks.emplace_back(remark::did_not_recur);
  if (own && own->board().size() > max_examined_size)
    remarks.emplace_back(remark::only_large_boards);
}

}  // namespace

Rounds::Rounds(const Suites& suites)
    : full_suite_(suites.full.rbegin(), suites.full.rend()), cases_(first_round(suites.small)) {}

Assessment Rounds::take(std::string_view output) {
  if (cases_.empty()) throw UsageError(refusal::no_round);
  Paste paste = read_paste(output, cases_, record_);
  record_.add(std::move(paste.round));
  const Round& round = record_.rounds().back();

  Assessment assessment{.remarks = std::move(paste.remarks)};
  for (const Best& answer : round.answers) assessment.cases.push_back({answer.score});
  for (std::size_t index = 0; index < round.given.size(); ++index)
    assessment.cases[index].given = round.given[index];
  if (round.breakdown) assessment.stopped_at = round.breakdown->case_index;
  add_remarks_on_the_stop(round, assessment.remarks);

  const bool has_failed = !record_.failures().empty();
  if (!has_failed && record_.unplaced_breakdown() == nullptr) {
    if (paste.format_flaw)
      assessment.finding = finding_of({cases_[0]}, *std::move(paste.format_flaw), cases_);
    cases_ = std::exchange(full_suite_, {});
    return assessment;
  }
  const Evidence evidence(record_);
  const std::vector<Theory> theories = theories_of(evidence);
  const std::optional<Examination> examination = examination_of(record_, evidence, theories);
  assessment.finding = has_failed ? finding_of(record_, examination) : unplaced_finding_of(record_);
  add_remarks_on_the_failure(record_, assessment.remarks);
  cases_ = next_round(record_, evidence, theories, examination);
  return assessment;
}

}  // namespace pincheck::web
