#include "explain/explain.hpp"

#include "explain/blame.hpp"
#include "explain/diagnosis.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

// Explaining is bounded by work, except where one run of a catalogued fault is very long.
constexpr Seconds max_time_for_explaining{60};

}  // namespace

void explain(Finding& finding, Subject& builds, const Deadline& deadline) {
  explain_in_two_steps(finding, builds, deadline, [] {});
}

void explain_in_two_steps(Finding& finding, Subject& builds, const Deadline& deadline,
                          const std::function<void()>& between) try {
  throw_if_interrupted();
  Subject& subject = *builds.build(finding.build);
  const Deadline end = deadline.within(max_time_for_explaining);
  const std::optional<Examination> examination = examine(subject, finding, end);
  Explanation& explanation = finding.explanation;
  explanation.rules = examination;
  explanation.wrong_game = wrong_game_of(subject, finding, examination, end);
  between();
  explanation.diagnosis = diagnose(subject, finding, end);
} catch (const Interrupted&) {
  // The finding is worth reporting without its cause.
} catch (const std::exception& error) {
  finding.remarks.push_back(std::string("The investigation was cut short: ") + error.what());
}

}  // namespace pincheck
