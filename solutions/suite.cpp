#include "solutions/suite.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "board/text/writer.hpp"
#include "harness/generators/games/explorer.hpp"
#include "harness/search/check.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

// As much as a file of the judge's may hold is more than anybody wants to paste.
constexpr std::size_t full_suite_bytes = 150'000;

// One case, or two that belong together.
struct Candidate {
  Input cases;
  std::size_t bytes = 0;
  // Places in the catalogue.
  std::vector<std::size_t> exposes;
  // Of the last case's best game.
  RuleCoverage coverage;
  std::vector<Feature> features;
};

Candidate assess(Input cases) {
  Candidate candidate{.cases = std::move(cases)};
  candidate.bytes = to_text(candidate.cases).size();
  for (std::size_t index = 0; index < fault_catalogue().size(); ++index) {
    throw_if_interrupted();
    InProcess fault = fault_catalogue()[index].subject(View::maximum_only);
    if (!is_pass(check(fault, candidate.cases).verdict)) candidate.exposes.push_back(index);
  }
  const Game best{candidate.cases.back(), *fast_answer(candidate.cases.back()).start};
  candidate.coverage.add_game(best.board, best.start);
  candidate.features = features_of(measures_of(best, walk_of(best)));
  return candidate;
}

// Large boards have few starts, so that a slow solution still gets through the suite.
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
  constexpr double max_cost = 500'000;
  Explorer explorer({}, Random(0));
  for (int count = 0; count < 600; ++count)
    candidates.push_back(assess({explorer.next_new(max_cost).board}));
  return candidates;
}

// Greedily, by worth for the share that a candidate takes of the cases and of the bytes.
Input chosen_from(const std::vector<Candidate>& candidates, std::size_t max_bytes) {
  std::vector<int> times_exposed(fault_catalogue().size());
  RuleCoverage coverage;
  std::unordered_set<Feature> features;
  std::vector<const Candidate*> chosen;
  std::size_t cases_left = judge_case_count;
  std::size_t bytes_left = max_bytes;

  // Large boards must leave the full suite room for a small one in each of its cases.
  const std::size_t kept_for_a_case = max_bytes / 2000;

  // Each further exposure of a fault is worth an eighth of the one before.
  const auto worth = [&](const Candidate& candidate) {
    if (candidate.cases.size() > cases_left ||
        candidate.bytes + cases_left * kept_for_a_case >= bytes_left ||
        std::ranges::count(chosen, &candidate) > 0)
      return 0.0;
    double sum = 0;
    for (const std::size_t fault : candidate.exposes)
      sum += std::ldexp(times_exposed[fault] == 0 ? 8 : 1, -3 * times_exposed[fault]);
    RuleCoverage together = coverage;
    together += candidate.coverage;
    const auto is_new = [&](Feature feature) { return !features.contains(feature); };
    sum += (together.size() - coverage.size()) / 256.0 +
           std::ranges::count_if(candidate.features, is_new) / 256.0;
    return sum /
           std::max(1.0 * candidate.cases.size() / cases_left, 0.25 * candidate.bytes / bytes_left);
  };
  while (true) {
    const Candidate& next = *std::ranges::max_element(candidates, {}, worth);
    if (worth(next) == 0) break;
    for (const std::size_t fault : next.exposes) ++times_exposed[fault];
    coverage += next.coverage;
    features.insert(next.features.begin(), next.features.end());
    cases_left -= next.cases.size();
    bytes_left -= next.bytes;
    chosen.push_back(&next);
  }

  std::ranges::stable_sort(
      chosen, {}, [](const Candidate* candidate) { return candidate->cases.front().size(); });
  Input suite;
  for (const Candidate* candidate : chosen)
    suite.insert(suite.end(), candidate->cases.begin(), candidate->cases.end());
  return suite;
}

}  // namespace

Suites build_suites() {
  const std::vector<Candidate> candidates = gather_candidates();
  return {chosen_from(candidates, full_suite_bytes), chosen_from(candidates, small_suite_bytes)};
}

}  // namespace pincheck
