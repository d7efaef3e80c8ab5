// How many findings triage makes of the hits of one catalogued fault, and of two at once.
// usage: triage_bench [PAIRS]
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "fuzz/campaign/triage.hpp"
#include "fuzz/target/sampler.hpp"
#include "harness/generators/families.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "support/text.hpp"

namespace pincheck::fuzz {
namespace {

constexpr int boards_to_a_fault = 800;

// Samples the hits on small generated boards as a target does, and triages each sample in full.
std::vector<Finding> findings_of(const Fault& fault, View view) {
  InProcess subject = fault.subject(view);
  BoardStream stream({{judge_min_size, 10}}, Random(1));
  Sampler sampler(1);
  std::map<Cause, std::uint64_t> hits;
  std::vector<KnownFault> open;
  std::vector<Finding> findings;
  for (int count = 0; count < boards_to_a_fault; count += 2) {
    const Input cases = stream.take(2);
    const Verdict verdict = check(subject, cases).verdict;
    const Failure* failure = failure_in(verdict);
    if (failure == nullptr) continue;
    const Cause cause = cause_of(*failure, cases);
    if (!sampler.chooses(++hits[cause], cases, *failure)) continue;
    const Triaged triaged =
        triage(subject, {cases, *failure}, open, likely_fault(open, cause), Scrutiny::full);
    if (!triaged.finding) continue;
    const Finding& finding = findings.emplace_back(*triaged.finding);
    open.push_back({"", cause_of(finding.failure, finding.input), finding.trigger});
  }
  return findings;
}

bool shows(const Fault& fault, View view, const std::vector<Finding>& findings) {
  InProcess subject = fault.subject(view);
  return std::ranges::any_of(findings, [&](const Finding& finding) {
    return !is_pass(check(subject, finding.input).verdict);
  });
}

// A fault that shows on the empty board leaves no board on which another could show alone.
bool is_occasional(const Fault& fault, View view) {
  InProcess subject = fault.subject(view);
  return is_pass(check(subject, Input{Board(Grid(judge_min_size))}).verdict);
}

// Whether they give different answers to any of some boards.
bool differs(const Fault& one, const Fault& other, View view) {
  const auto answers_of = [&](const Fault& fault, const Input& cases) {
    std::vector<long long> scores;
    for (const Answer& answer : fault.subject(view).run(cases, {}).answers)
      scores.push_back(answer.score);
    return scores;
  };
  BoardStream stream({{judge_min_size, 8}}, Random(2));
  for (int count = 0; count < boards_to_a_fault; count += 2) {
    const Input cases = stream.take(2);
    if (answers_of(one, cases) != answers_of(other, cases)) return true;
  }
  return false;
}

void measure(View view, int pairs) {
  std::vector<const Fault*> found;
  int faults = 0;
  std::map<std::size_t, int> counts;
  for (const Fault& fault : fault_catalogue()) {
    const std::vector<Finding> findings =
        fault.is_correct ? std::vector<Finding>{} : findings_of(fault, view);
    const std::size_t count = findings.size();
    if (count == 0) continue;
    ++faults;
    if (is_occasional(fault, view)) found.push_back(&fault);
    ++counts[count];
    if (count == 1) continue;
    fmt::print("  {} findings: {}\n", count, fault.name);
    for (const Finding& finding : findings) {
      const Trigger trigger = finding.trigger.value_or(Trigger{});
      fmt::print("    {}, {}; needs {}\n", name_of(finding.failure.kind),
                 counted(trigger.pieces, "piece"), joined(names_of(trigger.needed), ", "));
    }
  }
  fmt::print("One finding for {} of {} faults; at most {}.\n", counts[1], faults,
             counts.rbegin()->first);

  Random random(1);
  int tried = 0;
  int told_apart = 0;
  while (tried < pairs) {
    const Fault& one = *random.pick(found);
    const Fault& other = *random.pick(found);
    const Fault both = combined(one, other);
    // One may replace the very rule that the other has changed.
    if (&one == &other || !differs(both, one, view) || !differs(both, other, view)) continue;
    ++tried;
    const std::vector<Finding> findings = findings_of(both, view);
    if (findings.size() > 1 && shows(one, view, findings) && shows(other, view, findings)) {
      ++told_apart;
    } else {
      fmt::print("  {} for {} with {}\n", findings.size(), one.name, other.name);
    }
  }
  fmt::print("A finding of each for {} of {} pairs.\n", told_apart, tried);
}

}  // namespace
}  // namespace pincheck::fuzz

int main(int count, char** words) {
  using namespace pincheck;
  for (const View view : {View::every_start, View::maximum_only}) {
    fmt::print("{}:\n", view == View::every_start ? "Every start" : "The maximum only");
    fuzz::measure(view, count > 1 ? std::atoi(words[1]) : 100);
  }
}
