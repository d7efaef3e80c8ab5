#include "fuzz/campaign/triager.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fuzz/campaign/text_triage.hpp"
#include "harness/findings/investigate.hpp"
#include "harness/findings/report/report.hpp"
#include "harness/search/search.hpp"
#include "support/interrupt.hpp"

namespace pincheck::fuzz {
namespace {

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
  tell_ages();
  const auto is_own = [&](const StoredFinding& one) {
    return one.subject == plan_.targets.front().subject &&
           age_of_finding(one.name()) != Age::old_fault;
  };
  const Origin& origin = plan_.origin;
  SearchResult result =
      try_earlier_findings(*plan_.subject, origin, campaign_.findings(), is_own,
                           {.minimizing = std::nullopt, .keeps_going = true}, plan_.tell);
  if (result.no_verdict) give_no_verdict(*result.no_verdict);
  for (Finding& finding : result.findings) {
    if (!finding.is_replay) continue;
    const StoredFinding stored = read_finding(finding.stored_in);
    if (stored.is_unchanged(origin) && stored.trigger) continue;
    add_trigger(finding, *plan_.subject, deadline());
    as_rechecked_[stored.name()] = known_fault_of(finding, stored.name());
  }
  for (const TargetProgram& target : plan_.targets) {
    for (StoredFinding& stored : findings_of(campaign_, target)) {
      if (target.kind == TargetKind::reader) {
        if (const auto news = record(stored, recheck_text(target, stored))) plan_.tell(*news);
      }
      if (!stored.state.is_fixed && age_of_finding(stored.name()) != Age::old_fault)
        has_open_finding_ = true;
    }
  }
}

void Triager::try_cases(Input cases, Build build) {
  const std::lock_guard lock(triage_mutex_);
  if (plan_.subject->build(build) == nullptr) return;
  Source source = just("given cases", std::move(cases));
  source.build = build;
  SearchResult result =
      search({&source, 1}, *plan_.subject, {.minimizing = std::nullopt, .deadline = deadline()});
  if (result.no_verdict) give_no_verdict(*result.no_verdict);
  for (Finding& finding : result.findings) deal_with_confirmed(std::move(finding));
}

std::optional<KnownFault> Triager::deal_with(FailingInput failing) {
  const std::lock_guard lock(triage_mutex_);
  const std::string name = deal_with_confirmed(std::move(failing));
  const std::vector<KnownFault> open = open_faults(plan_.targets.front());
  const auto fault = std::ranges::find(open, name, &KnownFault::name);
  return fault != open.end() ? std::optional(*fault) : std::nullopt;
}

void Triager::add_hits(const std::string& finding, std::uint64_t more) {
  // It may be another shard's.
  has_open_finding_ = true;
  scoreboard_.add_hits({plan_.targets.front().subject, {}, finding}, hits_now(more));
}

void Triager::give_no_verdict(const Sentence& cause) {
  const std::lock_guard lock(memory_mutex_);
  no_verdict_ = plan_.targets.front().subject + ' ' + cause.english();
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

Triager::Result Triager::deal_with(const TargetProgram& target, const Artifact& artifact) {
  const std::lock_guard lock(triage_mutex_);
  throw_if_interrupted();
  if (target.kind == TargetKind::differential) {
    Subject& subject = *plan_.subject;
    const FailingInput seen =
        failure_of(artifact, subject.traits().domain.is_legal_only, target.own_files);
    if (artifact.is_stale && reproduce(subject, seen, artifact.journal, deadline()).has_passed())
      return Result::settled;
    if (is_old(seen, artifact.journal)) {
      deal_with_old_failures();
      const std::vector<KnownFault> old = open_faults(target, Age::old_fault);
      if (const KnownFault* likely = likely_fault(old, cause_as_counted(seen)))
        put_down_to(likely->name, {target.subject, cause_as_counted(seen)}, artifact.is_survived());
      return Result::settled;
    }
    return deal_with_boards(
               cause_as_counted(seen), artifact.is_survived(),
               [&](std::span<const KnownFault> open, const KnownFault* likely, Scrutiny scrutiny) {
                 Triaged triaged =
                     triage(subject, seen, open, likely, scrutiny, artifact.journal, deadline());
                 return should_wait(triaged) ? Triaged{.is_put_off = true} : triaged;
               })
        .result;
  }
  const std::vector<KnownFault> open = open_faults(target);
  const std::optional<std::string> finding =
      triage_text(target, artifact, open, campaign_.findings(), plan_.seed);
  if (!finding) return Result::unexplained;
  const StoredFinding stored = read_finding(campaign_.findings() / *finding);
  if (std::ranges::count(open, *finding, &KnownFault::name) == 0)
    plan_.tell(fmt::format("new finding {}: {}", *finding, stored.summary));
  scoreboard_.add_hits({target.subject, stored.cause, *finding}, hits_now(1));
  has_open_finding_ = true;
  return Result::settled;
}

// With no time to compare, any symptom of an open finding would become another finding. A line of
// source needs no comparing.
bool Triager::should_wait(const Triaged& triaged) const {
  return triaged.finding && !cause_of(triaged.finding->failure).has_a_line() && has_open_finding_ &&
         deadline().has_passed();
}

bool Triager::is_old(const FailingInput& seen, std::string_view journal) {
  if (!plan_.old_failures) return false;
  const auto age_of_that = [&](const FailingInput& failing) {
    return age_of(*plan_.subject, failing.input, failing.build, deadline());
  };
  if (const Age age = age_of_that(seen); age != Age::none) return age == Age::old_fault;
  // It may need the calls before it.
  const SearchResult again = reproduce(*plan_.with_old_faults, seen, journal, deadline());
  return !again.findings.empty() && age_of_that(again.findings[0]) == Age::old_fault;
}

void Triager::list_old_faults() {
  const std::lock_guard lock(triage_mutex_);
  if (plan_.old_failures) deal_with_old_failures();
}

void Triager::deal_with_old_failures() {
  Subject& subject = *plan_.with_old_faults;
  tell_ages();
  for (const FailingInput& sample : plan_.old_failures->take_samples()) {
    const std::optional<FailingInput> failing = confirm_sample(
        subject, sample, open_faults(plan_.targets.front(), Age::old_fault), deadline());
    if (!failing) continue;
    deal_with_boards(
        cause_of(failing->failure, failing->input), false,
        [&](std::span<const KnownFault> open, const KnownFault* likely, Scrutiny scrutiny) {
          return triage_confirmed(subject, *failing, open, likely, scrutiny, deadline());
        },
        Age::old_fault);
  }
}

// One that does not fail at all is left to be rechecked, like a new one.
void Triager::tell_ages() {
  if (!plan_.old_failures) return;
  for (const StoredFinding& stored : findings_of(campaign_, plan_.targets.front())) {
    if (stored.state.is_fixed || age_of_finding(stored.name())) continue;
    Age age = Age::new_fault;
    try {
      if (age_of(*plan_.subject, stored.input(), stored.build) == Age::old_fault)
        age = Age::old_fault;
    } catch (const Damaged&) {
      // Rechecking it says so.
    }
    const std::lock_guard lock(memory_mutex_);
    ages_[stored.name()] = age;
  }
}

// For the holder of either lock.
std::optional<Age> Triager::age_of_finding(const std::string& name) const {
  if (!plan_.old_failures) return Age::new_fault;
  return ages_.contains(name) ? std::optional(ages_.at(name)) : std::nullopt;
}

std::set<std::string> Triager::old_findings() {
  std::set<std::string> names;
  for (const KnownFault& fault : open_faults(plan_.targets.front(), Age::old_fault))
    names.insert(fault.name);
  return names;
}

// Hits stop going to a finding that is no longer open.
std::vector<KnownFault> Triager::open_faults(const TargetProgram& target, std::optional<Age> age) {
  const std::vector<StoredFinding> findings = findings_of(campaign_, target);
  const std::lock_guard lock(memory_mutex_);
  std::vector<KnownFault> open;
  for (const StoredFinding& finding : findings) {
    if (finding.state.is_fixed || !age_of_finding(finding.name())) continue;
    const auto rechecked = as_rechecked_.find(finding.name());
    open.push_back(rechecked != as_rechecked_.end() ? rechecked->second : finding.fault());
  }
  std::erase_if(owners_, [&](const auto& owner) {
    return owner.first.subject == target.subject &&
           std::ranges::count(open, owner.second, &KnownFault::name) == 0;
  });
  std::erase_if(open,
                [&](const KnownFault& fault) { return age && age_of_finding(fault.name) != age; });
  return open;
}

std::string Triager::deal_with_confirmed(FailingInput failing) {
  // The search has looked closely at whatever it took for a new fault.
  return deal_with_boards(
             cause_of(failing.failure, failing.input), false,
             [&](std::span<const KnownFault> open, const KnownFault* likely, Scrutiny) {
               return triage_confirmed(*plan_.subject, std::move(failing), open, likely,
                                       Scrutiny::full, deadline());
             })
      .finding;
}

Triager::Outcome Triager::deal_with_boards(const Cause& cause, bool is_counted,
                                           const Triage& run_triage, Age age) {
  const TargetProgram& target = plan_.targets.front();
  const Signature signature{target.subject, cause};
  tell_ages();
  const std::vector<KnownFault> open = open_faults(target, age);
  const KnownFault* likely = likely_fault(open, signature.cause);
  if (const std::lock_guard lock(memory_mutex_); owners_.contains(signature)) {
    const auto owner = std::ranges::find(open, owners_.at(signature), &KnownFault::name);
    if (owner != open.end()) likely = &*owner;
  }

  const Timer timer;
  Triaged triaged =
      run_triage(open, likely, affordable_scrutiny(spent_on_samples_, age_.elapsed(), deadline()));
  if (triaged.known != nullptr && likely != nullptr) spent_on_samples_ += timer.elapsed();
  if (triaged.known != nullptr || triaged.finding) {
    std::string name =
        triaged.known != nullptr ? triaged.known->name : store(*triaged.finding, age);
    put_down_to(name, signature, is_counted);
    return {Result::settled, std::move(name)};
  }
  if (triaged.is_put_off) return {Result::undecided};
  if (!triaged.no_verdict) return {triaged.is_slowness ? Result::settled : Result::unexplained};
  give_no_verdict(*triaged.no_verdict);
  return {Result::undecided};
}

// Gives the name of its folder.
std::string Triager::store(Finding& finding, Age age) {
  plan_.explain(finding, age == Age::old_fault ? *plan_.with_old_faults : *plan_.subject,
                deadline());
  finding.origin = plan_.origin;
  finding.seed = plan_.seed;
  const fs::path folder = save_finding(finding, campaign_.findings());
  std::string name = folder.filename();
  if (const std::lock_guard lock(memory_mutex_); age == Age::new_fault) {
    ages_[name] = age;
  } else {
    // Minimizing may have led from an old fault to a new one.
    ages_.erase(name);
  }
  tell_ages();
  scoreboard_.note_finding();
  plan_.tell(fmt::format("{} finding {}: {}",
                         age_of_finding(name) == Age::old_fault     ? "known"
                         : read_finding(folder).state.is_reopened() ? "reopened"
                                                                    : "new",
                         name, headline_of(finding).english()));
  return name;
}

// The first finding for a cause gets all its hits, and any other just the samples that were its.
void Triager::put_down_to(const std::string& finding, Signature signature, bool is_counted) {
  const std::lock_guard lock(memory_mutex_);
  if (age_of_finding(finding) != Age::old_fault) has_open_finding_ = true;
  const bool is_owner = owners_.try_emplace(signature, finding).first->second == finding;
  Hits hits = hits_now(is_counted && is_owner ? 0 : 1);
  if (const auto waited = waiting_.extract(signature)) hits += waited.mapped();
  signature.finding = finding;
  scoreboard_.add_hits(signature, hits);
}

}  // namespace pincheck::fuzz
