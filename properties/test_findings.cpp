#include "properties/test_findings.hpp"

#include "explain/explain.hpp"
#include "harness/findings/investigate.hpp"
#include "harness/findings/known_faults.hpp"
#include "harness/findings/recheck.hpp"
#include "harness/findings/report/finding_folder.hpp"
#include "harness/minimize/order.hpp"
#include "harness/search/confirm.hpp"
#include "harness/search/sources/given_cases.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr Seconds work_for_minimizing{8};

// A test that meets a fault again, or an old one, should take little longer than one that passes.
constexpr Seconds work_for_recognizing{0.5};
constexpr Seconds work_for_an_old_fault{2};

std::vector<KnownFault> faults_of(std::span<const StoredFinding> findings) {
  std::vector<KnownFault> faults;
  std::ranges::transform(findings, std::back_inserter(faults), &StoredFinding::fault);
  return faults;
}

}  // namespace

TestFindings::TestFindings(const TestedEngine& engine, std::uint64_t seed)
    : engine_(engine), seed_(seed) {
  std::error_code absent;
  const auto is_a_hang = [&](const StoredFinding& stored) {
    return stored.is_unchanged(engine.origin) && stored.cause.kind == FailureKind::endless_loop;
  };
  knows_a_hang_ = fs::is_directory(folder, absent) &&
                  std::ranges::any_of(findings_in(folder, ignore_warning), is_a_hang);
  if (engine.old && knows_a_hang_) engine.old->has_hang = true;
}

std::optional<SearchResult> TestFindings::prepare_for_a_hang() {
  if (!knows_a_hang_) return std::nullopt;
  Subject& subject = *engine_.subject;
  const std::optional<FailingInput> failing =
      measure_pace(subject, {Board(Grid(judge_max_size))}, {});
  if (!failing) return std::nullopt;
  SearchResult result = test_given_cases(subject, failing->input, budget());
  return result.has_passed() ? std::nullopt : std::optional(std::move(result));
}

Budget TestFindings::budget() {
  return {.minimizing_work = work_for_minimizing,
          .may_change_kind = true,
          .recall_known = [this] { return faults_of(open_ones(Age::new_fault)); },
          .recognizing_work = work_for_recognizing,
          .on_finding = explain};
}

void TestFindings::complete(SearchResult& result) {
  if (!result.known_failure || !result.findings.empty()) return;
  const auto& [name, seen] = *result.known_failure;
  const StoredFinding stored = read_finding(fs::path(folder) / name);
  if (seen.failure.is_suspicion || !is_simpler(seen.input, stored.input())) {
    result.findings.push_back(replay_of(stored, seen));
    return;
  }
  Finding& finding = result.findings.emplace_back(investigate(*engine_.subject, seen, budget()));
  explain(finding, *engine_.subject, {});
  add_trigger(finding, *engine_.subject, {});
  finding.stored_in = stored.folder;
}

// The rules that it breaks are in its report already.
Finding TestFindings::replay_of(const StoredFinding& stored, const FailingInput& seen) {
  Subject& subject = *engine_.subject;
  Finding finding{seen, subject.traits().name};
  Subject* build = subject.build(stored.build);
  const Verdict verdict = build != nullptr ? check(*build, stored.input()).verdict : Pass{};
  if (const Failure* failure = failure_in(verdict)) {
    finding = {{stored.input(), *failure, stored.build}, subject.traits().name};
    mark_as_replay(finding, stored, engine_.origin);
  }
  if (finding.original.empty()) finding.original = finding.input;
  finding.stored_in = stored.folder;
  add_answers(finding, subject.traits(), {});
  return finding;
}

std::string TestFindings::save(Finding& finding) try {
  finding.origin = engine_.origin;
  finding.seed = seed_;
  if (!lock_) lock_ = wait_for_lock(this_program());
  join_earlier_finding(finding, *engine_.subject, folder);
  if (!finding.stored_in.empty() && !finding.is_replay) {
    const StoredFinding stored = read_finding(finding.stored_in);
    if (stored.is_unchanged(engine_.origin) && is_simpler(finding.input, stored.input()))
      replace_finding(stored, finding);
  }
  finding.stored_in = save_finding(finding, folder);
  ages_.erase(fs::path(finding.stored_in).filename());
  return announce(finding, fs::absolute(finding.stored_in), {});
} catch (const std::runtime_error& error) {
  return summarize(finding, {}) + printable(error.what()) + '\n';
}

bool TestFindings::counts(const StoredFinding& stored) {
  return stored.subject == engine_.subject->traits().name &&
         (!engine_.old || stored.state.is_fixed || age_of_stored(stored) != Age::old_fault);
}

std::vector<TestCase> TestFindings::list_old_faults(SearchResult& result) {
  if (!engine_.old) return {};
  const std::vector<FailingInput> samples = engine_.old->take_samples();
  if (samples.empty()) return {};
  Subject& plain = *engine_.builds.subject;
  // A simpler board from elsewhere might be that of the test's own finding.
  const Budget brief{.minimizing_work = work_for_an_old_fault,
                     .shrinking = result.has_failed ? Shrinking::nearby : Shrinking::anywhere,
                     .may_change_kind = true};
  for (const FailingInput& sample : samples) {
    const std::vector<KnownFault> listed = faults_of(open_ones(Age::old_fault));
    std::optional<FailingInput> failing = confirm_sample(plain, sample, listed);
    if (!failing) continue;
    const KnownFault* likely = likely_fault(listed, cause_of(failing->failure, failing->input));
    if (recognize(plain, *failing, listed, likely, Scrutiny::full, brief) != nullptr) continue;
    auto [finding, known] = investigate_beside(listed, plain, *std::move(failing), brief);
    if (known != nullptr) continue;
    const Age age = age_of(*engine_.subject, finding.input, finding.build);
    if (age == Age::none || (age == Age::new_fault && !result.findings.empty())) continue;
    finding.origin = engine_.origin;
    finding.seed = seed_;
    if (age == Age::new_fault) {
      result.findings.push_back(std::move(finding));
    } else {
      ages_[save_finding(finding, folder).filename()] = age;
    }
  }
  std::vector<TestCase> tests;
  for (const StoredFinding& stored : open_ones(Age::old_fault))
    tests.push_back(known_test(stored, engine_.origin));
  // Telling their age has run them again.
  engine_.old->take_samples();
  return tests;
}

void TestFindings::end_test() { lock_.reset(); }

// From here to the end of the test, no other one changes them.
std::vector<StoredFinding> TestFindings::open_ones(Age age) {
  if (!lock_) lock_ = wait_for_lock(this_program());
  std::error_code absent;
  if (!fs::is_directory(folder, absent)) return {};
  std::vector<StoredFinding> findings = findings_in(folder, ignore_warning);
  std::erase_if(findings, [&](const StoredFinding& stored) {
    return stored.subject != engine_.subject->traits().name || stored.state.is_fixed ||
           age_of_stored(stored) != age;
  });
  return findings;
}

Age TestFindings::age_of_stored(const StoredFinding& stored) try {
  if (!ages_.contains(stored.name()))
    ages_[stored.name()] = age_of(*engine_.subject, stored.input(), stored.build);
  return ages_.at(stored.name());
} catch (const Damaged&) {
  return Age::none;
}

}  // namespace pincheck
