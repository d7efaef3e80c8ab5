#include "explain/matters/matters.hpp"

#include "explain/matters/freedoms.hpp"
#include "explain/matters/in_the_code.hpp"
#include "explain/matters/nearest.hpp"
#include "harness/findings/threshold.hpp"

namespace pincheck {
namespace {

// Somebody is waiting for a small finding. A large one has taken longer already.
constexpr Seconds work_for_a_small_input{0.6};
constexpr Seconds work_for_a_large_input{5};
constexpr int starts_besides = 12;

// So small an input has no amount of anything to speak of.
bool is_small(const Input& input) {
  constexpr int few_pieces = 8;
  return input.size() <= 2 && std::ranges::all_of(input, [](const Board& board) {
           return board.size() <= judge_min_size + 1 && board.piece_count() <= few_pieces;
         });
}

}  // namespace

WhatMatters what_matters(Subject& builds, const Finding& finding, const Deadline& deadline) {
  if (finding.repeats.is_flaky() || finding.failure.kind == FailureKind::output_format) return {};
  // Cases that have nothing to do with the failure would be taken for its cause.
  if (finding.input.size() > 1 &&
      (!finding.needs_earlier_case || finding.failing_case() + 1 < finding.input.size()))
    return {};
  Subject& subject = *builds.build(finding.build);
  const bool is_large = !is_small(finding.input);
  Experiments experiments(subject, finding,
                          (is_large ? work_for_a_large_input : work_for_a_small_input) +
                              starts_besides * subject.estimate({}).startup,
                          deadline);
  WhatMatters matters;
  if (is_large) matters.threshold = threshold_of(experiments, finding.input);
  matters.passing = nearest_passing(experiments, finding);
  if (matters.passing.empty() && matters.threshold) matters.passing = matters.threshold->passing;
  matters.freedoms = freedoms_of(experiments, finding);
  const std::optional<RuleReport>& rules = finding.explanation.rules;
  const bool is_unexplained = rules && rules->broken.empty() && finding.failure.site.empty();
  if (is_large || is_unexplained)
    add_what_the_code_does(matters, builds, finding, experiments.results(), deadline);
  return matters;
}

}  // namespace pincheck
