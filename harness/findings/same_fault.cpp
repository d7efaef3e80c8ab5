#include "harness/findings/same_fault.hpp"

#include <algorithm>

#include "harness/findings/survey.hpp"
#include "harness/findings/threshold.hpp"
#include "harness/generators/random_edits.hpp"
#include "harness/subjects/faults/catalogue.hpp"

namespace pincheck {
namespace {

constexpr Seconds work_for_comparing{3};
// A minimized board with more is likely to need an amount of something.
constexpr int many_pieces = 25;
// Each has two boards of a few pieces, and a variation of each input.
constexpr int rounds_of_a_survey = 150;
constexpr std::size_t enough_variations = 12;
// No share is taken of fewer boards.
constexpr int least_boards = 5;

// Two conditions tell of two faults if between them they cover the failures with this much fewer
// passes than any one does.
constexpr double far_fewer = 0.7;
// A condition that at most this share of ordinary passing boards meets is no accident.
constexpr double uncommon = 0.3;
// An input needs a condition if nearly all its failing variations meet it, and clearly fewer of
// those that pass.
constexpr double nearly_all = 0.9;
constexpr double clearly_fewer = 0.2;

enum class Drawn { anywhere, one, smaller };

struct Sample {
  Board board;
  Drawn source;
  std::optional<Failure> failure;
  Conditions met;
};

bool is_the_same_symptom(const Failure& one, const Failure& other) {
  return one.kind == other.kind && is_too_low(one) == is_too_low(other);
}

std::vector<Sample> samples_around(Subject& subject, const Board& one, const Board& smaller,
                                   const Deadline& deadline) {
  Random random(0);
  Input boards;
  std::vector<Drawn> sources;
  const auto add = [&](Board board, Drawn source) {
    if (board.size() > max_surveyed_size || !is_judge_legal(board)) return;
    boards.push_back(std::move(board));
    sources.push_back(source);
  };
  for (int round = 0; round < rounds_of_a_survey; ++round) {
    add(few_pieces(random), Drawn::anywhere);
    add(few_pieces(random), Drawn::anywhere);
    add(with_any_edit(one, random), Drawn::one);
    add(with_any_edit(with_any_edit(smaller, random), random), Drawn::smaller);
  }
  std::vector<Sample> samples;
  Batching batching(subject, 1);
  survey(batching, boards, Timer(work_for_a_survey, subject.work_clock()), deadline,
         [&](std::size_t index, std::optional<Failure> failure) {
           if (failure) failure->case_index = 0;
           samples.push_back({boards[index], sources[index], failure,
                              conditions_of({&boards[index], 1}, failure.value_or(Failure{}))});
         });
  return samples;
}

// A ball that leaves the board may crash a program or hang it, so all breakdowns are alike here.
bool foretells(Subject& model, std::span<const Board> input, const std::optional<Failure>& seen) {
  const Verdict verdict = check(model, input, {effort::quick}).verdict;
  const Failure* foretold = failure_in(verdict);
  if (foretold == nullptr || !seen) return foretold == nullptr && !seen;
  return foretold->actual == seen->actual && foretold->expected == seen->expected;
}

// Nothing unless some catalogued fault fails just so on the smaller input and on its variations.
std::optional<bool> by_the_catalogue(const FailingInput& one, const FailingInput& smaller,
                                     std::vector<Sample> samples) {
  std::erase_if(samples, [](const Sample& sample) { return sample.source != Drawn::smaller; });
  if (samples.size() < enough_variations) return std::nullopt;
  const View view =
      smaller.failure.start && smaller.failure.expected ? View::every_start : View::maximum_only;
  std::optional<bool> is_same;
  for (const Fault& fault : fault_catalogue()) {
    InProcess model = fault.subject(view);
    const auto is_foretold = [&](const Sample& sample) {
      return foretells(model, {&sample.board, 1}, sample.failure);
    };
    if (foretells(model, smaller.input, smaller.failure) &&
        std::ranges::all_of(samples, is_foretold))
      is_same = is_same.value_or(false) || foretells(model, one.input, one.failure);
  }
  return is_same;
}

// What the samples say of the conditions that the two inputs meet.
class Evidence {
 public:
  Evidence(std::span<const Sample> samples, const FailingInput& one, const FailingInput& smaller)
      : samples_(samples),
        one_(conditions_of(one.input, one.failure)),
        smaller_(conditions_of(smaller.input, smaller.failure)),
        symptom_(one.failure) {}

  bool has_two_causes() const {
    int by_one = passes_meeting(Conditions().set());
    for (const Conditions& condition : each_of(one_ & smaller_)) {
      if (covers_the_failures(condition)) by_one = std::min(by_one, passes_meeting(condition));
    }
    for (const Conditions& first : each_of(one_)) {
      for (const Conditions& second : each_of(smaller_)) {
        const Conditions either = first | second;
        if (!includes(one_ & smaller_, either) && covers_the_failures(either) &&
            passes_meeting(either) + least_boards < far_fewer * (by_one + least_boards))
          return true;
      }
    }
    return false;
  }

  bool has_an_uncommon_cause() const {
    return std::ranges::any_of(each_of(one_ & smaller_), [&](const Conditions& condition) {
      return covers_the_failures(condition) &&
             share_meeting(condition, Drawn::anywhere, false).value_or(1) < uncommon;
    });
  }

  bool lacks_a_need_of_the_other() const {
    return has_a_need_among(one_ & ~smaller_, Drawn::one) ||
           has_a_need_among(smaller_ & ~one_, Drawn::smaller);
  }

 private:
  static std::vector<Conditions> each_of(const Conditions& conditions) {
    std::vector<Conditions> each;
    for (std::size_t index = 0; index < conditions.size(); ++index) {
      if (conditions[index]) each.push_back(Conditions().set(index));
    }
    return each;
  }

  // To meet these is to meet any of them.
  bool covers_the_failures(const Conditions& any) const {
    return std::ranges::count_if(samples_, [](const Sample& each) { return !!each.failure; }) >=
               least_boards &&
           std::ranges::all_of(samples_, [&](const Sample& sample) {
             return !sample.failure || (sample.met & any).any();
           });
  }

  int passes_meeting(const Conditions& any) const {
    return static_cast<int>(std::ranges::count_if(samples_, [&](const Sample& sample) {
      return !sample.failure && (sample.met & any).any();
    }));
  }

  std::optional<double> share_meeting(const Conditions& condition, Drawn source, bool fails) const {
    int all = 0;
    int meeting = 0;
    for (const Sample& sample : samples_) {
      const bool counts = fails ? sample.failure && is_the_same_symptom(*sample.failure, symptom_)
                                : !sample.failure;
      if (sample.source != source || !counts) continue;
      ++all;
      meeting += includes(sample.met, condition) ? 1 : 0;
    }
    return all >= least_boards ? std::optional(1.0 * meeting / all) : std::nullopt;
  }

  bool has_a_need_among(const Conditions& conditions, Drawn source) const {
    return std::ranges::any_of(each_of(conditions), [&](const Conditions& condition) {
      const double failing = share_meeting(condition, source, true).value_or(0);
      return failing >= nearly_all &&
             failing - share_meeting(condition, source, false).value_or(1) >= clearly_fewer;
    });
  }

  std::span<const Sample> samples_;
  Conditions one_;
  Conditions smaller_;
  Failure symptom_;
};

// Nothing unless the smaller input has one.
std::optional<bool> by_a_threshold(Subject& subject, const FailingInput& one,
                                   const FailingInput& smaller, const Deadline& deadline) {
  Experiments experiments(subject, smaller, work_for_comparing, deadline);
  if (!threshold_of(experiments, smaller.input)) return std::nullopt;
  return threshold_of(experiments, one.input).has_value();
}

}  // namespace

bool have_one_fault(Subject& subject, const FailingInput& one, const FailingInput& smaller,
                    const Deadline& deadline) {
  if (one.input.size() > 1) {
    return smaller.input.size() > 1 && one.failure.kind == smaller.failure.kind &&
           (ingredients_of(smaller.input) & ~ingredients_of(one.input) & ~ingredient::blocks) == 0;
  }
  const Board& board = smaller.input[0];
  if (board.size() > max_surveyed_size || board.piece_count() > many_pieces) {
    if (const std::optional<bool> is_same = by_a_threshold(subject, one, smaller, deadline))
      return *is_same;
  }
  // Nothing small fails, so there is nothing to survey, and little to stray to.
  if (board.size() > max_surveyed_size) return one.input[0].size() <= 2 * board.size();

  const std::vector<Sample> samples =
      samples_around(subject, one.input[0], smaller.input[0], deadline);
  if (const std::optional<bool> is_same = by_the_catalogue(one, smaller, samples)) return *is_same;
  // Its conditions are those of all its games, which are nearly all that there are.
  if (one.input[0].size() > max_surveyed_size && !one.failure.start && !is_too_low(one.failure))
    return false;
  const Evidence evidence(samples, one, smaller);
  return is_the_same_symptom(one.failure, smaller.failure) && !evidence.has_two_causes() &&
         (evidence.has_an_uncommon_cause() || !evidence.lacks_a_need_of_the_other());
}

}  // namespace pincheck
