#include "harness/search/suite.hpp"

#include <algorithm>
#include <cmath>

#include "harness/generators/families.hpp"
#include "harness/generators/rule_events.hpp"
#include "harness/search/check.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

// One case, or two that belong together.
struct Candidate {
  Input cases;
  // Places in the catalogue.
  std::vector<std::size_t> exposes;
  RuleCoverage coverage;
};

Candidate assess(Input cases) {
  Candidate candidate{std::move(cases)};
  for (std::size_t index = 0; index < fault_catalogue().size(); ++index) {
    throw_if_interrupted();
    InProcess fault = fault_catalogue()[index].subject(View::maximum_only);
    if (!is_pass(check(fault, candidate.cases).verdict)) candidate.exposes.push_back(index);
  }
  for (const Board& board : candidate.cases)
    candidate.coverage.add_game(board, *reference::best(board).start);
  return candidate;
}

// Large boards are few, and have few starts, so that a slow solution still gets through the suite.
std::vector<Candidate> gather_candidates() {
  std::vector<Candidate> candidates;
  const auto add = [&](std::string_view family, SizeRange sizes, int count) {
    BoardStream stream({sizes, family.empty() ? nullptr : &family_named(family)},
                       Random(0, candidates.size()));
    for (; count > 0; --count)
      candidates.push_back(assess(stream.take(family == "sequence" ? 2 : 1)));
  };
  add("", {judge_min_size, 12}, 2000);
  add("sequence", {judge_min_size, 8}, 100);
  add("path", {11, 20}, 100);
  add("limits", {judge_max_size, judge_max_size}, 40);
  add("zigzag", {judge_max_size, judge_max_size}, 3);
  return candidates;
}

}  // namespace

Input build_suite() {
  const std::vector<Candidate> candidates = gather_candidates();
  std::vector<int> times_exposed(fault_catalogue().size());
  RuleCoverage coverage;
  std::vector<const Candidate*> chosen;
  std::size_t room = judge_case_count;

  // Each further exposure of a fault is worth an eighth of the one before.
  const auto worth = [&](const Candidate& candidate) {
    if (candidate.cases.size() > room || std::ranges::count(chosen, &candidate) > 0) return 0.0;
    double sum = 0;
    for (const std::size_t fault : candidate.exposes)
      sum += std::ldexp(1.0, -3 * times_exposed[fault]);
    RuleCoverage together = coverage;
    together += candidate.coverage;
    return (sum + (together.size() - coverage.size()) / 256.0) / candidate.cases.size();
  };
  while (room > 0) {
    const Candidate& next = *std::ranges::max_element(candidates, {}, worth);
    for (const std::size_t fault : next.exposes) ++times_exposed[fault];
    coverage += next.coverage;
    room -= next.cases.size();
    chosen.push_back(&next);
  }

  std::ranges::stable_sort(
      chosen, {}, [](const Candidate* candidate) { return candidate->cases.front().size(); });
  Input suite;
  for (const Candidate* candidate : chosen)
    suite.insert(suite.end(), candidate->cases.begin(), candidate->cases.end());
  return suite;
}

}  // namespace pincheck
