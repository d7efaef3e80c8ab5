#include "harness/findings/recheck.hpp"

#include <fmt/format.h>

#include "harness/findings/investigate.hpp"
#include "harness/findings/known_faults.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

using enum Rechecked::State;

// A subject in another language is not expected to have the builds of C and C++.
bool lacks_the_build(Subject& subject, const Origin& origin, const StoredFinding& stored) {
  const std::string language = origin.toolchain(Build::optimized).language;
  return stored.origin && (language.empty() || language == stored.language) &&
         stored.build != subject.traits().build && subject.build(stored.build) == nullptr;
}

// One run of each input is enough to leave it fixed, so that old findings slow no search much.
bool stays_fixed(Subject& subject, const StoredFinding& stored, const Deadline& deadline) {
  if (!stored.state.is_fixed) return false;
  Subject* build = subject.build(stored.build);
  CheckOptions options = CheckOptions::complete().until(deadline);
  if (const Layout layout = stored.layout(); layout != Layout{})
    options.limits.write = [=](std::span<const Board> cases) { return to_text(cases, layout); };
  return build == nullptr || (is_pass(check(*build, stored.input(), options).verdict) &&
                              is_pass(check(*build, stored.original(), options).verdict));
}

Rechecked run_again(Subject& subject, const Input& input, Budget budget, const Layout& layout,
                    Build blamed) {
  budget.keeps_going = false;
  budget.known.clear();
  SearchResult result = test_given_cases(subject, input, budget, layout, blamed);
  if (result.has_passed()) return {fixed};
  if (result.findings.empty()) {
    throw_if_interrupted();
    return {.reason = subject.traits().name + ' ' + result.no_verdict.value().english() + '.'};
  }
  add_answers(result.findings[0], subject.traits(), budget.deadline);
  return {open, std::move(result.findings[0])};
}

}  // namespace

Rechecked recheck(Subject& subject, const Input& input, Budget budget, const Layout& layout,
                  Build blamed) {
  budget.shrinking = Shrinking::none;
  Rechecked now = run_again(subject, input, std::move(budget), layout, blamed);
  if (now.finding) now.finding->is_replay = true;
  return now;
}

Rechecked recheck(Subject& subject, const Origin& origin, const StoredFinding& stored,
                  const Budget& budget) {
  const Input input = stored.input();
  const Layout layout = stored.layout();
  Rechecked now = recheck(subject, input, budget, layout, stored.build);
  if (now.finding) mark_as_replay(*now.finding, stored, origin);
  if (now.state != fixed) return now;
  if (const Input original = stored.original(); original != input) {
    now = run_again(subject, original, budget, layout, stored.build);
    if (now.finding) now.reason = "Its input.txt passes now, but its original.txt still fails.";
  }
  if (now.state != fixed) return now;
  if (stored.is_flaky && (stored.is_unchanged(origin) || !stored.origin)) {
    return {.state = open,
            .reason =
                "It did not fail this time, but it is flaky, and nothing shows that the "
                "subject has changed."};
  }
  if (lacks_the_build(subject, origin, stored)) {
    if (stored.build == Build::compared)
      return {.reason = "It showed beside a baseline. Give one, or remove the finding's folder."};
    // Taking a property out is one way to mend it.
    if (!shows_answers(stored.build) && subject.build(Build::properties) == nullptr &&
        subject.build(Build::sanitized_properties) == nullptr)
      return now;
    return {.reason =
                fmt::format("It showed in the {} build, and there is none of {}.",
                            build_names[static_cast<int>(stored.build)], subject.traits().name)};
  }
  return now;
}

void mark_as_replay(Finding& finding, const StoredFinding& stored, const Origin& origin) {
  finding.stored_in = stored.folder;
  finding.is_replay = true;
  if (stored.is_unchanged(origin)) finding.minimality = stored.minimality;
}

void join_earlier_finding(Finding& finding, Subject& subject, const fs::path& out,
                          const Deadline& deadline) try {
  if (!finding.stored_in.empty()) return;
  add_trigger(finding, subject, deadline);
  for (const StoredFinding& stored : findings_in(out, ignore_warning)) {
    if (stored.state.is_fixed || !stored.is_of(finding.subject, finding.origin) ||
        !are_one_fault(stored.fault(), known_fault_of(finding)))
      continue;
    const Input input = stored.input();
    if (input == finding.input ||
        failure_in(check(*subject.build(finding.build), input, {.limits = {deadline}}).verdict)) {
      finding.stored_in = stored.folder;
      return;
    }
  }
} catch (const std::runtime_error&) {
  // A second folder is better than none.
} catch (const Interrupted&) {
}

std::optional<std::string> record(StoredFinding& stored, const Rechecked& now) {
  if (now.state == undecided || (now.state == fixed) == stored.state.is_fixed) return std::nullopt;
  stored.state = {now.state == fixed, current_date()};
  write_state(stored.folder, stored.state);
  return now.state == fixed ? "Fixed: " + stored.folder.string() + " no longer fails."
                            : "Reopened: " + stored.folder.string() + " fails again.";
}

SearchResult try_earlier_findings(Subject& subject, const Origin& origin, const fs::path& folder,
                                  const std::function<bool(const StoredFinding&)>& is_own,
                                  const Budget& budget, const Warn& tell) {
  SearchResult result;
  std::vector<OpenFinding> left_to_others;
  for (const fs::path& inner : folders_in(folder)) {
    if (!is_finding_folder(inner)) continue;
    try {
      StoredFinding stored = read_finding(inner);
      if (!is_own(stored) || stays_fixed(subject, stored, budget.deadline)) continue;
      // Each is rechecked, so that every fix is told; only those that are reported are
      // investigated.
      Budget its_budget = budget;
      const bool is_reported = result.findings.empty() || budget.keeps_going;
      if (!is_reported) its_budget.minimizing.reset();
      Rechecked now = recheck(subject, origin, stored, its_budget);
      if (const std::optional<std::string> news = record(stored, now)) tell(*news);
      const OpenFinding as_open{stored.folder, stored.cause, stored.summary + ' ' + now.reason};
      const bool has_finding = now.finding && is_reported;
      if (now.state == undecided) {
        result.no_verdict = say("undecided.recheck", stored.folder.string(), now.reason);
      } else if (now.state == open && (!has_finding || !now.reason.empty())) {
        tell(fmt::format("Still open: {}.{}", stored.folder.string(),
                         now.reason.empty() ? "" : ' ' + now.reason));
      }
      if (has_finding && its_budget.minimizing && !now.finding->is_replay) {
        // The fault of the original may have a finding by now, which has its own turn.
        now.finding->origin = origin;
        join_earlier_finding(*now.finding, subject, folder, budget.deadline);
        const fs::path joined = now.finding->stored_in;
        if (budget.keeps_going && !joined.empty() && is_own(read_finding(joined))) {
          left_to_others.push_back(as_open);
          continue;
        }
      }
      if (has_finding) {
        result.tally.boards += now.finding->input.size();
        result.findings.push_back(*std::move(now.finding));
      } else if (now.state == open && !now.finding) {
        result.still_open.push_back(as_open);
      }
    } catch (const Damaged& damage) {
      if (read_state(inner).is_fixed) {
        tell(damage.leaving_out(inner) + '.');
      } else {
        result.no_verdict = say("undecided.damaged", inner.string(), damage.what());
      }
    } catch (const Interrupted&) {
      break;
    }
  }
  // The other may have passed in its own turn, or have been the same one.
  if (result.open_findings() == 0) result.still_open = left_to_others;
  return result;
}

}  // namespace pincheck
