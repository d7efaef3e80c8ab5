#include "explain/explain.hpp"

#include "explain/blame.hpp"
#include "explain/likeness.hpp"
#include "explain/matters/matters.hpp"
#include "harness/findings/investigate.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

// Explaining is bounded by work, except where one run of a catalogued fault is very long.
constexpr Seconds max_time_for_explaining{60};

}  // namespace

void explain(Finding& finding, Subject& builds, const Deadline& deadline) {
  if (!shows_answers(finding.build)) return;
  add_to(finding, [&] {
    throw_if_interrupted();
    Recorder subject(*builds.build(finding.build));
    const Deadline end = deadline.within(max_time_for_explaining);
    const std::optional<Examination> examination = examine(subject, finding, end);
    finding.explanation = {examination, wrong_game_of(subject, finding, examination, end)};
    finding.explanation.diagnosis = diagnose(subject, finding, end);
    finding.explanation.matters = what_matters(builds, finding, end);
  });
}

}  // namespace pincheck
