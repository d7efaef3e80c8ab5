#include "explain/interview.hpp"

#include <algorithm>

#include "explain/likeness.hpp"
#include "harness/subjects/batching.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

// Each hang costs a start, so a subject that is slow to start gets more.
constexpr Seconds work_for_an_interview{2};
constexpr int starts_for_an_interview = 50;

constexpr std::size_t first_batch = 8;
constexpr std::size_t max_batch = 400;
// More breakdowns in one situation would tell nothing new.
constexpr int enough_breakdowns = 8;
// So many wrong answers are asked again alone, to see whether an earlier case is to blame.
constexpr int spot_checks = 6;
constexpr std::size_t max_checks_in_a_batch = 3;

class Interview {
 public:
  Interview(Subject& subject, bool has_leftovers, const Deadline& deadline)
      : subject_(subject),
        recorder_(subject),
        batching_(recorder_, 1),
        deadline_(deadline),
        work_(work_for_an_interview + starts_for_an_interview * subject.estimate({}).startup,
              subject.work_clock()),
        has_leftovers_(has_leftovers) {
    for (const Question& question : all_questions()) waiting_.push_back(&question);
  }

  Transcript run() && {
    for (std::size_t length = first_batch; is_open(); length = std::min(4 * length, max_batch)) {
      const Batch batch = next_batch(std::min(length, max_length_));
      if (batch.empty()) break;
      ask(batch);
    }
    return std::move(transcript_);
  }

 private:
  using Batch = std::vector<const Question*>;
  using Questions = std::span<const Question* const>;

  bool is_open() const { return !was_cut_short_ && !work_.expired() && !deadline_.has_passed(); }

  // The safest questions, as many as are likely to get through.
  Batch next_batch(std::size_t length) const {
    const Risks risks(transcript_.exchanges);
    std::vector<std::pair<double, const Question*>> rated;
    for (const Question* question : waiting_) {
      if (!risks.is_pointless(question->exercise))
        rated.emplace_back(risks.of(question->exercise.used), question);
    }
    std::ranges::sort(rated);
    Batch batch;
    double total = 0;
    for (const auto& [risk, question] : rated) {
      total += risk;
      if (batch.size() == length || (total > 0.5 && !batch.empty())) break;
      batch.push_back(question);
    }
    return batch;
  }

  void note(const Exchange& exchange) {
    transcript_.exchanges.push_back(exchange);
    std::erase(waiting_, exchange.question);
  }

  // Stops at the first question that breaks the subject down.
  void ask(Questions questions) {
    throw_if_interrupted();
    Input boards;
    for (const Question* question : questions) boards.push_back(question->board);
    const Run run = batching_.run(boards, {deadline_});
    note_answers(questions, run.answers);
    const Failure* breakdown = failure_in(run.ending);
    was_cut_short_ |= std::holds_alternative<Inconclusive>(run.ending);
    if (breakdown != nullptr && batching_.has_failed_alone() &&
        run.answers.size() < questions.size())
      note({questions[run.answers.size()], breakdown->kind});
  }

  void note_answers(Questions questions, std::span<const Answer> answers) {
    std::vector<Exchange> exchanges;
    for (const Answer& answer : answers)
      exchanges.push_back({questions[exchanges.size()], answer.score});
    const std::size_t wrong = std::ranges::count_if(exchanges, &Exchange::is_wrong);
    std::size_t checks = 0;
    for (std::size_t index = exchanges.size(); index-- > 1;) {
      if (has_leftovers_ && wrong > max_checks_in_a_batch) break;
      const bool is_due =
          has_leftovers_ || (checks_ < spot_checks && checks < max_checks_in_a_batch);
      if (!exchanges[index].is_wrong() || !is_due) continue;
      ++checks;
      check_alone(exchanges[index]);
    }
    if (has_leftovers_ && wrong > max_checks_in_a_batch) max_length_ = 1;
    if (was_cut_short_ || exchanges.size() > max_length_) return;
    for (const Exchange& exchange : exchanges) note(exchange);
  }

  // The cases of the run in which it was answered, as far as it.
  Input lead_up_to(const Board& board) const {
    Input cases{board};
    for (const SeenRun& run : recorder_.runs) {
      const auto found = std::ranges::find(run.cases, board);
      if (found - run.cases.begin() < std::ssize(run.given))
        cases.assign(run.cases.begin(), found + 1);
    }
    return cases;
  }

  void check_alone(Exchange& exchange) {
    const Input cases = lead_up_to(exchange.question->board);
    if (cases.size() == 1) return;
    ++checks_;
    const std::optional<Reply> alone = reply_to(subject_, std::span(cases).last(1), deadline_);
    was_cut_short_ |= !alone;
    if (!alone || alone == exchange.reply) return;
    const Reply in_company = std::exchange(exchange.reply, *alone);
    if (std::exchange(has_leftovers_, true) || exchange.is_wrong()) return;
    for (const std::span<const Board> some : {std::span(cases).last(2), std::span(cases)}) {
      // If it does not recur, chance may be to blame.
      if (reply_to(subject_, some, deadline_) != in_company) continue;
      transcript_.leftover.assign(some.begin(), some.end());
      return;
    }
  }

  Subject& subject_;
  Recorder recorder_;
  Batching batching_;
  const Deadline& deadline_;
  Timer work_;
  bool has_leftovers_;
  Batch waiting_;
  Transcript transcript_;
  std::size_t max_length_ = SIZE_MAX;
  int checks_ = 0;
  bool was_cut_short_ = false;
};

}  // namespace

Risks::Risks(std::span<const Exchange> exchanges) {
  std::array<double, situation::count> boards{};
  std::vector<Situations> broken;
  for (const auto& [question, reply] : exchanges) {
    const bool has_broken_down = std::holds_alternative<FailureKind>(reply);
    if (has_broken_down) broken.push_back(question->exercise.used);
    for (int which = 0; which < situation::count; ++which) {
      boards[which] += question->exercise.used[which] ? 1 : 0;
      tested_breakdowns_[which] += has_broken_down && question->exercise.tested[which] ? 1 : 0;
    }
  }
  risks_.fill(1);
  constexpr int rounds_to_settle = 8;
  for (int round = 0; round < rounds_to_settle; ++round) {
    std::array<double, situation::count> next{};
    for (const Situations& used : broken) {
      const double total = of(used);
      for (int which = 0; which < situation::count; ++which)
        next[which] += used[which] ? risks_[which] / total / (boards[which] + 1) : 0;
    }
    risks_ = next;
  }
}

double Risks::of(const Situations& used) const {
  double sum = 0;
  for (int which = 0; which < situation::count; ++which) sum += used[which] ? risks_[which] : 0;
  return sum;
}

bool Risks::is_pointless(const Exercise& exercise) const {
  constexpr double high = 0.3;
  for (int which = 0; which < situation::count; ++which) {
    if (exercise.used[which] && risks_[which] > high &&
        (!exercise.tested[which] || tested_breakdowns_[which] >= enough_breakdowns))
      return true;
  }
  return false;
}

std::optional<Reply> reply_to(Subject& subject, std::span<const Board> cases,
                              const Deadline& deadline) {
  const Run run = subject.run(cases, {deadline});
  if (run.answers.size() == cases.size()) return run.answers.back().score;
  if (const Failure* failure = failure_in(run.ending)) return failure->kind;
  return std::nullopt;
}

Transcript interview(Subject& subject, bool has_leftovers, const Deadline& deadline) {
  return Interview(subject, has_leftovers, deadline).run();
}

}  // namespace pincheck
