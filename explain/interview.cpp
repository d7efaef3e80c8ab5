#include "explain/interview.hpp"

#include <algorithm>
#include <numeric>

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

// How likely each situation is to break the subject down. Each breakdown is shared out among the
// situations of its board in proportion to their risks, until those settle.
class Risks {
 public:
  explicit Risks(std::span<const Exchange> exchanges) {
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

  double of(const Situations& used) const {
    double sum = 0;
    for (int which = 0; which < situation::count; ++which) sum += used[which] ? risks_[which] : 0;
    return sum;
  }

  // A likely breakdown is worth its cost only as a test of a situation that is still in doubt.
  bool is_pointless(const Exercise& exercise) const {
    constexpr double high = 0.3;
    for (int which = 0; which < situation::count; ++which) {
      if (exercise.used[which] && risks_[which] > high &&
          (!exercise.tested[which] || tested_breakdowns_[which] >= enough_breakdowns))
        return true;
    }
    return false;
  }

 private:
  std::array<double, situation::count> risks_{};
  std::array<int, situation::count> tested_breakdowns_{};
};

class Interview {
 public:
  Interview(Subject& subject, bool has_leftovers, const Deadline& deadline)
      : subject_(subject),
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

  static Input boards_of(Questions questions) {
    Input boards;
    for (const Question* question : questions) boards.push_back(question->board);
    return boards;
  }

  void note(const Exchange& exchange) {
    transcript_.exchanges.push_back(exchange);
    std::erase(waiting_, exchange.question);
  }

  // Stops at a breakdown, and says whether it has found the question that causes one.
  bool ask(Questions questions) {
    throw_if_interrupted();
    if (questions.empty() || !is_open()) return false;
    const Run run = subject_.run(boards_of(questions), {deadline_});
    const Failure* breakdown = failure_in(run.ending);
    if (breakdown != nullptr && questions.size() == 1 && run.answers.empty()) {
      note({questions[0], breakdown->kind});
      return true;
    }
    if (!note_answers(questions, run.answers) || is_pass(run.ending)) return false;
    was_cut_short_ = breakdown == nullptr;
    const Questions rest = questions.subspan(run.answers.size());
    // A program that holds its output back does not show how far it got.
    const std::size_t first =
        run.answers.empty() ? rest.size() / 2 : std::min<std::size_t>(1, rest.size());
    return ask(rest.first(first)) || ask(rest.subspan(first));
  }

  // False if they are of no use.
  bool note_answers(Questions questions, std::span<const Answer> answers) {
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
      check_alone(exchanges[index], questions.first(index + 1));
    }
    if (has_leftovers_ && wrong > max_checks_in_a_batch) max_length_ = 1;
    if (was_cut_short_ || exchanges.size() > max_length_) return false;
    for (const Exchange& exchange : exchanges) note(exchange);
    return true;
  }

  void check_alone(Exchange& exchange, Questions so_far) {
    ++checks_;
    const Input cases = boards_of(so_far);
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
