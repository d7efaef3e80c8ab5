#include "harness/findings/same_fault.hpp"

#include <algorithm>

#include "harness/findings/survey.hpp"
#include "harness/findings/threshold.hpp"
#include "harness/generators/random_edits.hpp"
#include "harness/subjects/faults/catalogue.hpp"

namespace pincheck {
namespace {

constexpr Seconds least_work_for_a_threshold{3};
constexpr int runs_for_a_threshold = 40;
// A minimized board with more is likely to need an amount of something.
constexpr int many_pieces = 25;
// Each has two boards of a few pieces, and a variation of each input.
constexpr int rounds_of_a_survey = 150;
// Each breakdown costs one, or more.
constexpr int starts_for_a_survey = 60;
constexpr std::size_t variations_for_the_catalogue = 150;
constexpr std::size_t enough_variations = 12;
constexpr int enough_samples = 100;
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

using Draws = std::vector<std::pair<Board, Drawn>>;

Board variation_of_the_smaller(const Board& board, Random& random) {
  return with_any_edit(with_any_edit(board, random), random);
}

std::vector<Sample> samples_of(Draws draws, Subject& subject, const Deadline& deadline) {
  std::erase_if(draws, [](const auto& draw) {
    return draw.first.size() > max_surveyed_size || !is_judge_legal(draw.first);
  });
  Input boards;
  for (const auto& [board, source] : draws) boards.push_back(board);
  std::vector<Sample> samples;
  Batching batching(subject, 1);
  const Timer work(work_for_a_survey + starts_for_a_survey * subject.estimate({}).startup,
                   subject.work_clock());
  survey(batching, boards, work, deadline, [&](std::size_t index, std::optional<Failure> failure) {
    if (failure) failure->case_index = 0;
    samples.push_back({boards[index], draws[index].second, failure,
                       conditions_of({&boards[index], 1}, failure.value_or(Failure{}))});
  });
  return samples;
}

// A ball that leaves the board may crash a program or hang it, so all breakdowns are alike here.
bool foretells(Subject& model, std::span<const Board> input, const std::optional<Failure>& seen,
               const Deadline& deadline = {}) {
  const Verdict verdict = check(model, input, CheckOptions{effort::quick}.until(deadline)).verdict;
  const Failure* foretold = failure_in(verdict);
  if (foretold == nullptr || !seen) return foretold == nullptr && !seen;
  return foretold->case_index == seen->case_index.value_or(*foretold->case_index) &&
         foretold->actual == seen->actual && foretold->expected == seen->expected;
}

// Those that fail just so on the input and on its variations.
std::vector<InProcess> catalogued_faults_like(Subject& subject, const FailingInput& failing,
                                              const Deadline& deadline) {
  // The catalogue is checked against the table engine, which cannot vouch for itself.
  if (subject.traits().is_table_engine || failing.input.size() > 1 ||
      failing.input[0].size() > max_surveyed_size)
    return {};
  const View view =
      failing.failure.start && failing.failure.expected ? View::every_start : View::maximum_only;
  std::vector<InProcess> models;
  for (const Fault& fault : fault_catalogue()) {
    InProcess model = fault.subject(view);
    if (foretells(model, failing.input, failing.failure)) models.push_back(std::move(model));
  }
  if (models.empty()) return {};
  Random random(0);
  Draws draws;
  while (draws.size() < variations_for_the_catalogue)
    draws.emplace_back(variation_of_the_smaller(failing.input[0], random), Drawn::smaller);
  const std::vector<Sample> samples = samples_of(std::move(draws), subject, deadline);
  std::vector<InProcess> like;
  for (InProcess& model : models) {
    const auto is_foretold = [&](const Sample& sample) {
      return foretells(model, {&sample.board, 1}, sample.failure);
    };
    if (samples.size() >= enough_variations && std::ranges::all_of(samples, is_foretold))
      like.push_back(std::move(model));
  }
  return like;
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
    return std::ranges::all_of(samples_, [&](const Sample& sample) {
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

bool by_a_survey(Subject& subject, const FailingInput& one, const FailingInput& smaller,
                 const Deadline& deadline) {
  Random random(0);
  Draws draws;
  for (int round = 0; round < rounds_of_a_survey; ++round) {
    draws.emplace_back(few_pieces(random), Drawn::anywhere);
    draws.emplace_back(few_pieces(random), Drawn::anywhere);
    draws.emplace_back(with_any_edit(one.input[0], random), Drawn::one);
    draws.emplace_back(variation_of_the_smaller(smaller.input[0], random), Drawn::smaller);
  }
  const std::vector<Sample> samples = samples_of(std::move(draws), subject, deadline);
  const auto failures =
      std::ranges::count_if(samples, [](const Sample& each) { return each.failure.has_value(); });
  if (std::ssize(samples) < enough_samples || failures < least_boards) return false;
  const Evidence evidence(samples, one, smaller);
  return !evidence.has_two_causes() &&
         (evidence.has_an_uncommon_cause() || !evidence.lacks_a_need_of_the_other());
}

// Nothing unless the smaller input has one.
std::optional<bool> by_a_threshold(Subject& subject, const FailingInput& one,
                                   const FailingInput& smaller, Seconds work,
                                   const Deadline& deadline) {
  Experiments experiments(subject, smaller, work, deadline);
  const std::optional<Threshold> its_own = threshold_of(experiments, smaller.input);
  if (!its_own) return std::nullopt;
  experiments.go_on_with(one, work);
  const std::optional<Threshold> of_both = threshold_of(experiments, one.input);
  return of_both && of_both->passes_below > its_own->passes_below;
}

}  // namespace

FaultComparison::FaultComparison(Subject& subject, FailingInput smaller, Seconds most_work,
                                 const Deadline& deadline)
    : subject_(subject),
      smaller_(std::move(smaller)),
      work_(std::max(
          least_work_for_a_threshold,
          std::min(runs_for_a_threshold * subject.estimate(smaller_.input).work, most_work))),
      deadline_(deadline),
      models_(catalogued_faults_like(subject, smaller_, deadline)) {}

bool FaultComparison::is_foretold(const FailingInput& one) {
  const std::span cases = std::span(one.input).first(one.failing_case() + 1);
  return std::ranges::any_of(
      models_, [&](InProcess& model) { return foretells(model, cases, one.failure, deadline_); });
}

bool FaultComparison::shares_its_threshold(const FailingInput& one) {
  return one.input.size() == 1 && smaller_.input.size() == 1 &&
         by_a_threshold(subject_, one, smaller_, work_, deadline_).value_or(false);
}

bool FaultComparison::is_the_same(const FailingInput& one) {
  if (!models_.empty()) return is_foretold(one);
  if (one.input.size() > 1 || smaller_.input.size() > 1) {
    return one.input.size() > 1 && smaller_.input.size() > 1 &&
           one.failure.kind == smaller_.failure.kind &&
           (ingredients_of(smaller_.input) & ~ingredients_of(one.input) & ~ingredient::blocks) == 0;
  }
  const Board& board = smaller_.input[0];
  if (board.size() > max_surveyed_size || board.piece_count() > many_pieces) {
    if (const std::optional<bool> is_same =
            by_a_threshold(subject_, one, smaller_, work_, deadline_))
      return *is_same;
  }
  // Nothing small fails, so there is nothing to survey, and little to stray to.
  if (board.size() > max_surveyed_size) return one.input[0].size() <= 2 * board.size();
  // Its conditions are those of all its games, which are nearly all that there are.
  if (one.input[0].size() > max_surveyed_size && !one.failure.start && !is_too_low(one.failure))
    return false;
  return is_the_same_symptom(one.failure, smaller_.failure) &&
         by_a_survey(subject_, one, smaller_, deadline_);
}

}  // namespace pincheck
