#include "fuzz/campaign/triager.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fuzz/campaign/text_triage.hpp"
#include "fuzz/target/encoding.hpp"
#include "harness/report/report.hpp"
#include "harness/search/investigate.hpp"
#include "harness/search/search.hpp"
#include "support/interrupt.hpp"

namespace pincheck::fuzz {
namespace {

// How much of a worker's time may go to samples of hits that a finding seems to explain.
struct Allowance {
  Seconds at_first;
  double share;
};
constexpr Allowance for_any_sample{Seconds{0.5}, 0.1};
constexpr Allowance for_samples_that_differ{Seconds{3}, 0.3};

Hits hits_now(std::uint64_t count) {
  const Date now = current_date();
  return {count, now, now};
}

std::vector<StoredFinding> findings_of(const CampaignFolder& campaign,
                                       const TargetProgram& target) {
  std::vector<StoredFinding> findings = findings_in(campaign.findings(), ignore_warning);
  std::erase_if(findings,
                [&](const StoredFinding& finding) { return finding.subject != target.subject; });
  return findings;
}

}  // namespace

void Triager::recheck_findings() {
  const std::vector<StoredFinding> own = findings_of(campaign_, plan_.targets.front());
  const Origin origin = own.empty() ? Origin{} : plan_.origin(Build::optimized);
  SearchResult result = try_earlier_findings(
      *plan_.subject, origin, own, {.minimizing = std::nullopt, .keeps_going = true}, plan_.tell);
  if (result.no_verdict) plan_.warn(plan_.targets.front().subject + ' ' + *result.no_verdict);
  for (Finding& finding : result.findings) {
    const StoredFinding& stored =
        *std::ranges::find(own, fs::path(finding.stored_in), &StoredFinding::folder);
    if (stored.is_unchanged(origin) && stored.trigger) continue;
    add_trigger(finding, *plan_.subject);
    as_rechecked_[stored.name()] = {stored.name(), cause_of(finding.failure, finding.input),
                                    finding.trigger};
  }
  for (const TargetProgram& target : plan_.targets) {
    for (StoredFinding& stored : findings_of(campaign_, target)) {
      if (target.kind == TargetKind::reader) {
        if (const auto news = record(stored, recheck_text(target, stored))) plan_.tell(*news);
      }
      if (!stored.state.is_fixed) has_open_finding_ = true;
    }
  }
}

void Triager::try_seed(const std::string& bytes) {
  Subject& subject = *plan_.subject;
  const Input cases = cases_to_run(bytes, subject.traits().is_solution);
  const Verdict verdict = check(subject, cases).verdict;
  const std::lock_guard lock(triage_mutex_);
  if (const Failure* failure = failure_in(verdict))
    deal_with_boards({cases, *failure}, false, "a seed");
}

bool Triager::count_hits(const TargetProgram& target, const Cause& cause, std::uint64_t more) {
  const Signature signature{target.subject, cause};
  {
    const std::lock_guard lock(memory_mutex_);
    if (const auto owner = owners_.find(signature); owner != owners_.end()) {
      scoreboard_.add_hits({target.subject, cause, owner->second}, hits_now(more));
      return false;
    }
    const bool is_heard_of = waiting_.contains(signature);
    waiting_[signature] += hits_now(more);
    if (is_heard_of) return false;
  }
  const std::vector<KnownFault> open = open_faults(target);
  const KnownFault* likely = likely_fault(open, cause);
  if (likely != nullptr) put_down_to(likely->name, signature, true);
  return likely == nullptr;
}

bool Triager::deal_with(const TargetProgram& target, const Artifact& artifact) {
  const std::lock_guard lock(triage_mutex_);
  throw_if_interrupted();
  const std::string name = artifact.file.filename();
  if (target.kind == TargetKind::differential) {
    const FailingInput seen = failure_of(artifact, plan_.subject->traits().is_solution);
    if (artifact.is_stale &&
        test_given_cases(*plan_.subject, seen.input, {.minimizing = std::nullopt}).has_passed())
      return true;
    return deal_with_boards(seen, artifact.is_survived(), name);
  }
  const std::vector<KnownFault> open = open_faults(target);
  const std::optional<std::string> finding =
      triage_text(target, artifact, open, campaign_.findings(), plan_.seed);
  if (!finding) {
    plan_.warn(name + " did not fail again when run alone, so it is no finding");
    return true;
  }
  const StoredFinding stored = read_finding(campaign_.findings() / *finding);
  if (std::ranges::count(open, *finding, &KnownFault::name) == 0)
    plan_.tell(fmt::format("new finding {}: {}", *finding, stored.summary));
  scoreboard_.add_hits({target.subject, stored.cause, *finding}, hits_now(1));
  has_open_finding_ = true;
  return true;
}

// As the findings of all shards stand now. Hits stop going to one that is no longer open.
std::vector<KnownFault> Triager::open_faults(const TargetProgram& target) {
  const std::vector<StoredFinding> findings = findings_of(campaign_, target);
  const std::lock_guard lock(memory_mutex_);
  std::vector<KnownFault> open;
  for (const StoredFinding& finding : findings) {
    if (finding.state.is_fixed) continue;
    const auto rechecked = as_rechecked_.find(finding.name());
    open.push_back(rechecked != as_rechecked_.end()
                       ? rechecked->second
                       : KnownFault{finding.name(), finding.cause, finding.trigger});
  }
  std::erase_if(owners_, [&](const auto& owner) {
    return owner.first.subject == target.subject &&
           std::ranges::count(open, owner.second, &KnownFault::name) == 0;
  });
  return open;
}

Scrutiny Triager::affordable_scrutiny() const {
  const auto is_within = [&](const Allowance& allowance) {
    return spent_on_samples_ < allowance.at_first + allowance.share * age_.elapsed();
  };
  return Deadline::has_passed()               ? Scrutiny::none
         : is_within(for_any_sample)          ? Scrutiny::full
         : is_within(for_samples_that_differ) ? Scrutiny::if_it_differs
                                              : Scrutiny::none;
}

bool Triager::deal_with_boards(const FailingInput& seen, bool is_counted, const std::string& name) {
  const TargetProgram& target = plan_.targets.front();
  const Signature signature{target.subject, cause_as_counted(seen)};
  const std::vector<KnownFault> open = open_faults(target);
  const KnownFault* likely = likely_fault(open, signature.cause);
  if (const std::lock_guard lock(memory_mutex_); owners_.contains(signature)) {
    const auto owner = std::ranges::find(open, owners_.at(signature), &KnownFault::name);
    if (owner != open.end()) likely = &*owner;
  }

  const Timer timer;
  Triaged triaged = triage(*plan_.subject, seen, open, likely, affordable_scrutiny());
  if (triaged.known != nullptr) {
    if (likely != nullptr) spent_on_samples_ += timer.elapsed();
    put_down_to(triaged.known->name, signature, is_counted);
  } else if (triaged.finding) {
    Finding& finding = *triaged.finding;
    finding.origin = plan_.origin(finding.build);
    finding.seed = plan_.seed;
    const fs::path folder = save_finding(finding, campaign_.findings());
    plan_.tell(fmt::format("{} finding {}: {}",
                           read_finding(folder).state.is_reopened() ? "reopened" : "new",
                           folder.filename().string(), headline_of(finding)));
    put_down_to(folder.filename(), signature, is_counted);
  } else if (triaged.no_verdict) {
    no_verdict_ = target.subject + ' ' + *triaged.no_verdict;
  } else {
    plan_.warn(name + " did not fail again when run alone, so it is no finding");
  }
  return !triaged.no_verdict;
}

// The first finding for a cause gets all its hits, and any other just the samples that were its.
void Triager::put_down_to(const std::string& finding, Signature signature, bool is_counted) {
  has_open_finding_ = true;
  const std::lock_guard lock(memory_mutex_);
  const bool is_owner = owners_.try_emplace(signature, finding).first->second == finding;
  Hits hits = hits_now(is_counted && is_owner ? 0 : 1);
  if (const auto waited = waiting_.extract(signature)) hits += waited.mapped();
  signature.finding = finding;
  scoreboard_.add_hits(signature, hits);
}

}  // namespace pincheck::fuzz
