#include "web/core/rounds/rounds.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "explain/blame.hpp"
#include "harness/search/oracle.hpp"
#include "support/errors.hpp"
#include "web/core/rounds/plan.hpp"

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
  const std::optional<SeenCase> own = record.own_failure();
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
  const Round& silent = *std::ranges::find_if(record.rounds(), &Round::is_silent);
  Failure failure = *silent.breakdown;
  if (failure.detail.has("crash.here")) failure.detail = say("crash.unplaced");
  return finding_of(silent.cases, std::move(failure), silent.cases);
}

void add_remarks(const Record& record, Sentences& remarks) {
  const auto add_if = [&](bool applies, const char* id) {
    if (applies) remarks.push_back(say(id));
  };
  const Round& round = record.rounds().back();
  const std::size_t answered = round.given.size();
  if (round.breakdown) {
    const bool is_placed = round.breakdown->case_index.has_value();
    const bool is_unexplained = is_placed && round.breakdown->detail.has("crash.here");
    add_if(!is_placed, "round.nothing-printed");
    add_if(is_unexplained && !is_small(round.cases[answered]), "round.may-be-slow");
    add_if(is_unexplained && answered + 1 == round.cases.size(), "round.may-be-waiting");
  }
  const std::optional<SeenCase> own = record.own_failure();
  const std::optional<SeenCase> leftover = record.leftover();
  add_if(own && !record.has_failed_alone(own->board()), "round.not-yet-alone");
  add_if(leftover && !record.has_recurred(*leftover), "round.did-not-recur");
  add_if(own && !is_small(own->board()), "round.only-large-boards");
}

}  // namespace

Rounds::Rounds(const Suites& suites)
    : full_suite_(suites.full.rbegin(), suites.full.rend()), cases_(first_round(suites)) {}

Assessment Rounds::take(std::string_view output, Whole whole) {
  if (cases_.empty()) throw UsageError(say("paste.no-round"));
  Paste paste = read_paste(output, whole, cases_, record_);
  record_.add(std::move(paste.round));
  const Round& round = record_.rounds().back();

  Assessment assessment{.remarks = std::move(paste.remarks)};
  for (const Best& answer : round.answers) assessment.cases.push_back({answer.score});
  for (std::size_t index = 0; index < round.given.size(); ++index)
    assessment.cases[index].given = round.given[index];
  if (round.breakdown) assessment.stopped_at = round.breakdown->case_index;
  add_remarks(record_, assessment.remarks);

  const bool has_failed = !record_.failures().empty();
  if (!has_failed && std::ranges::none_of(record_.rounds(), &Round::is_silent)) {
    if (paste.flaw) {
      paste.flaw->case_index.reset();
      assessment.finding = finding_of(cases_, *std::move(paste.flaw), cases_);
    }
    cases_ = std::exchange(full_suite_, {});
    return assessment;
  }
  const Evidence evidence(record_);
  assessment.finding =
      has_failed ? finding_of(record_, evidence.examination) : unplaced_finding_of(record_);
  cases_ = next_round(record_, evidence);
  // Otherwise the output for the finding's input could be taken for the next round's.
  if (const Finding& shown = *assessment.finding;
      shown.failure.actual && shown.input.size() == cases_.size() && shown.input != cases_)
    cases_.emplace_back(Grid(judge_min_size));
  return assessment;
}

}  // namespace pincheck::web
