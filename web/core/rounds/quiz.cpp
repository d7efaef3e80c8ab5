#include "web/core/rounds/quiz.hpp"

#include <algorithm>
#include <cmath>

#include "explain/suspects.hpp"

namespace pincheck::web {
namespace {

// Each theory with slips is played on every question, which is most of the time that a round takes.
constexpr std::size_t max_with_slips = 14;
constexpr std::size_t max_with_situations = 18;
// No theory may be just right, so even an unlikely one is worth a question.
constexpr double least_weight = 0.02;

// How often a broken situation fails a board that tests it, and one that only gets into it.
constexpr double failure_when_tested = 0.85;
constexpr double failure_when_used = 0.4;
// A foretold number tells a slip from a theory that only expects some failure.
constexpr double worth_of_a_number = 0.3;
// One question that parts two theories may do so by accident, so it meets only part of the need.
constexpr double need_met = 0.45;
// Situations that nobody suspects are tested too: they may hide a second fault.
constexpr double worth_of_a_survey = 0.03;
// A place in the round costs as much as this risk of ending the round.
constexpr double cost_of_a_place = 0.05;
// A theory that should have stopped the program by now may have been only nearly right.
constexpr double least_survival = 0.02;
constexpr double max_risk_of_silence = 0.3;

// What a theory expects of a question.
struct Forecast {
  double failure = 0;
  double breakdown = 0;
  std::optional<Reply> reply;
};

double contrast(const Forecast& one, const Forecast& other) {
  if (one.reply && other.reply) return are_alike(*one.reply, *other.reply) ? 0 : 1;
  const bool has_a_number =
      (one.reply && one.breakdown == 0) || (other.reply && other.breakdown == 0);
  return std::abs(one.failure - other.failure) +
         (has_a_number ? worth_of_a_number * std::min(one.failure, other.failure) : 0);
}

struct Option {
  const Question* question = nullptr;
  // By theory.
  std::vector<Forecast> forecasts;
  // By pair of theories.
  std::vector<float> contrasts;
};

class Quiz {
 public:
  Quiz(const Record& record, const Evidence& evidence, std::span<const Theory> theories) {
    for (const Question& question : all_questions()) {
      if (!record.was_asked(question.board)) options_.push_back({&question});
    }
    for (const Exchange& exchange : evidence.all()) count_tests(*exchange.question);
    std::size_t with_slips = 0;
    std::size_t with_situations = 0;
    for (const Theory& theory : theories) {
      if (theory.situation ? with_situations++ < max_with_situations
                           : !theory.slips.empty() && with_slips++ < max_with_slips)
        add(theory, evidence.breakdown_share());
    }
    // Against a program that is right, each theory has to show its failures.
    weights_.push_back(least_weight);
    for (Option& option : options_) option.forecasts.push_back({0, 0, option.question->answer});
    for_each_pair([&](std::size_t one, std::size_t other) {
      needs_.push_back(1);
      for (Option& option : options_)
        option.contrasts.push_back(contrast(option.forecasts[one], option.forecasts[other]));
    });
  }

  Input take(std::size_t count, double max_risk) && {
    Input boards;
    while (boards.size() < count && !options_.empty()) {
      const auto best = best_option();
      max_risk -= risk_of(*best);
      if (max_risk < 0) break;
      boards.push_back(best->question->board);
      count_tests(*best->question);
      for (std::size_t pair = 0; pair < needs_.size(); ++pair)
        needs_[pair] *= 1 - need_met * best->contrasts[pair];
      // The next question is reached only if this one does not stop the program.
      for (std::size_t index = 0; index < weights_.size(); ++index)
        weights_[index] *= std::max(least_survival, 1 - best->forecasts[index].breakdown);
      options_.erase(best);
    }
    return boards;
  }

 private:
  void add(const Theory& theory, double breakdown_share) {
    weights_.push_back(std::max(least_weight, std::sqrt(theory.chance)));
    const std::optional<Fault> fault =
        theory.situation ? std::nullopt : std::optional(theory.fault());
    for (Option& option : options_) {
      const Question& question = *option.question;
      if (fault) {
        const Reply reply = reply_of(*fault, question.board);
        option.forecasts.push_back({reply != Reply(question.answer) ? 1.0 : 0.0,
                                    std::holds_alternative<FailureKind>(reply) ? 1.0 : 0.0, reply});
        continue;
      }
      const double failure = question.exercise.tested[*theory.situation] ? failure_when_tested
                             : question.exercise.used[*theory.situation] ? failure_when_used
                                                                         : 0;
      option.forecasts.push_back({failure, failure * breakdown_share});
    }
  }

  template <typename Act>
  void for_each_pair(Act act) const {
    for (std::size_t one = 0; one < weights_.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) act(one, other);
    }
  }

  void count_tests(const Question& question) {
    for (int which = 0; which < situation::count; ++which)
      tests_[which] += question.exercise.tested[which] ? 1 : 0;
  }

  double risk_of(const Option& option) const {
    double risk = 0;
    double total = 0;
    for (std::size_t index = 0; index < weights_.size(); ++index) {
      const double chance = weights_[index] * weights_[index];
      risk += chance * option.forecasts[index].breakdown;
      total += chance;
    }
    return risk / total;
  }

  std::vector<Option>::iterator best_option() {
    std::vector<double> urgencies;
    double total = 0;
    for_each_pair([&](std::size_t one, std::size_t other) {
      total += weights_[one] * weights_[other];
      urgencies.push_back(needs_[urgencies.size()] * weights_[one] * weights_[other]);
    });
    std::vector<double> merits;
    for (const Option& option : options_) {
      double worth = 0;
      for (std::size_t pair = 0; pair < urgencies.size(); ++pair)
        worth += urgencies[pair] * option.contrasts[pair];
      double survey = 0;
      for (int which = 0; which < situation::count; ++which) {
        if (option.question->exercise.tested[which])
          survey += 1.0 / ((1 + tests_[which]) * (1 + tests_[which]));
      }
      merits.push_back((worth + total * worth_of_a_survey * survey) /
                       (risk_of(option) + cost_of_a_place));
    }
    return options_.begin() + (std::ranges::max_element(merits) - merits.begin());
  }

  std::vector<Option> options_;
  // By theory.
  std::vector<double> weights_;
  // By pair of theories: how much is still to do to tell them apart.
  std::vector<double> needs_;
  std::array<int, situation::count> tests_{};
};

}  // namespace

Input quiz_for(const Record& record, const Evidence& evidence, std::span<const Theory> theories,
               std::size_t count) {
  return Quiz(record, evidence, theories)
      .take(count, record.may_hold_output_back() ? max_risk_of_silence : HUGE_VAL);
}

}  // namespace pincheck::web
