// Finds out which rules of the game a subject breaks, from its answers alone.
#pragma once

#include "explain/interview.hpp"
#include "harness/findings/finding.hpp"

namespace pincheck {

struct Examination : RuleReport {
  // One or more for each broken rule.
  std::vector<Mistake> mistakes;

  // With cases, the last of which shows it by that reply. A rule keeps its first example.
  BrokenRule& add(const Mistake& mistake, Input example = {}, Reply reply = {});
};

// Nothing for a failure that is flaky or not about the rules, or if the deadline cuts it short.
std::optional<Examination> examine(Subject& subject, const Finding& finding,
                                   const Deadline& deadline);

}  // namespace pincheck
