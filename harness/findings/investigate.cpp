#include "harness/findings/investigate.hpp"

#include <numeric>

#include "harness/minimize/minimize.hpp"
#include "harness/search/confirm.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

using Claim = Minimality::Claim;

// Enough runs to tell "always" from "mostly"; and, if it is not always, enough for a rate.
constexpr int runs_for_always = 12;
constexpr Seconds work_for_always{0.25};
constexpr int runs_for_a_rate = 40;
constexpr Seconds work_for_a_rate{4};

// An overflow that takes this long is first offered cheaper boards. That may all be in vain, since
// those must overflow a larger stack, so it gets only a share of the work.
constexpr Seconds dear_run{0.5};
constexpr double share_for_a_dear_overflow = 0.25;

// Of the time that is left, shrinking leaves the rest for making sure of its result, and for
// whoever gets the finding next.
constexpr double share_for_shrinking = 0.7;

class Investigation {
 public:
  Investigation(Subject& subject, Finding& finding, const Budget& budget)
      : builds_(subject),
        finding_(finding),
        budget_(budget),
        deadline_(budget.deadline),
        end_of_shrinking_(deadline_.within(*budget.minimizing)) {}

  void minimize() {
    const FailureKind kind = finding_.failure.kind;
    shrink_a_dear_input();
    if (kind == FailureKind::crash || kind == FailureKind::stack_overflow)
      adopt_stray_access(stray_access(builds_, finding_, deadline_), builds_, finding_);
    shrink();
    // In a larger input, a stray access might have had nothing to do with the failure.
    stray_ = stray_access(builds_, finding_, deadline_);
    const bool may_be_a_symptom =
        kind == FailureKind::wrong_answer || kind == FailureKind::endless_loop;
    if (!may_be_a_symptom || !adopt_stray_access(stray_, builds_, finding_)) return;
    if (kind == FailureKind::wrong_answer) finding_.remarks.push_back(say("remark.first-sign"));
    stray_.reset();
    shrink();
  }

  // In which case, in which build and at which line it fails.
  void place() {
    const Failure& failure = finding_.failure;
    if (!failure.case_index && !finding_.repeats.is_flaky()) find_the_case();
    if (failure.case_index > 0 && !finding_.repeats.is_flaky()) {
      const Input alone{finding_.input[finding_.failing_case()]};
      finding_.needs_earlier_case = is_pass(check(subject(), alone, options_).verdict);
    }
    if (finding_.build == Build::unoptimized) finding_.remarks.push_back(say("remark.unoptimized"));
    // A bare signal says little; the sanitizers give the cause and the line.
    if (stray_ && stray_->kind == failure.kind) {
      finding_.failure.site = stray_->site;
      finding_.failure.detail = stray_->detail;
      finding_.failure.log = stray_->log;
    } else if (stray_ && !builds_.traits().is_table_engine) {
      finding_.remarks.push_back(say("remark.sanitizers", stray_->detail));
    }
  }

 private:
  Subject& subject() const { return *builds_.build(finding_.build); }

  // Making sure of a failure takes several runs, which are better spent on a smaller input.
  void shrink_a_dear_input() {
    const FailureKind kind = finding_.failure.kind;
    const Budget budget = budget_.until(deadline_.share(share_for_shrinking));
    if (budget_.shrinking != Shrinking::none && is_huge(finding_.input) &&
        (kind == FailureKind::wrong_answer || !builds_.traits().is_process)) {
      shrink_quickly(subject(), finding_, budget, *budget_.minimizing);
    } else if (kind == FailureKind::stack_overflow && budget_.shrinking == Shrinking::anywhere &&
               subject().estimate(finding_.input).work > dear_run) {
      shrink_quickly(subject(), finding_, budget,
                     share_for_a_dear_overflow * budget_.work_for_minimizing());
    }
  }

  void shrink() {
    options_ = cheapest_check_that_fails(subject(), finding_, deadline_);
    const Repeats at_first = finding_.repeats = count_repeats(finding_, true);
    if (at_first.failures == 0) {
      // It was seen to fail, if only that once.
      finding_.repeats = {1, at_first.runs + 1};
      return;
    }
    if (budget_.shrinking == Shrinking::none) return;
    const Deadline end = deadline_.share(share_for_shrinking).within(end_of_shrinking_.left());
    const Minimized minimized =
        pincheck::minimize(subject(), finding_, options_, at_first, budget_.until(end));
    finding_.minimality = minimized.minimality;
    finding_.calls += minimized.calls;

    // A result that sits on a threshold gives way to an earlier one that fails every time.
    const std::deque<FailingInput>& history = minimized.history;
    for (std::size_t back = 0; back < history.size(); back = std::max<std::size_t>(1, 2 * back)) {
      FailingInput candidate = history[history.size() - 1 - back];
      if (candidate.input == finding_.input) break;
      const Repeats repeats = interrupted() ? Repeats{} : count_repeats(candidate, false);
      if (repeats.failures > 0 && (at_first.is_flaky() || !repeats.is_flaky()) &&
          (interrupted() || is_expected_answer_certain(subject(), candidate))) {
        finding_.input = std::move(candidate.input);
        finding_.failure = std::move(candidate.failure);
        finding_.repeats = repeats;
        break;
      }
      finding_.minimality.claim = deadline_.has_passed() ? Claim::out_of_time : Claim::kept_margin;
    }
  }

  // A program that dies with its answers unwritten does not say how far it got. The shortest
  // beginning of the input that fails does.
  void find_the_case() {
    std::size_t passing = 0;
    std::size_t failing = finding_.input.size();
    while (failing - passing > 1) {
      const std::size_t middle = std::midpoint(passing, failing);
      const Verdict verdict =
          check(subject(), std::span(finding_.input).first(middle), options_).verdict;
      if (std::holds_alternative<Inconclusive>(verdict)) return;
      (is_pass(verdict) ? passing : failing) = middle;
    }
    finding_.failure.case_index = failing - 1;
  }

  // Runs the input alone, patiently, and takes over the failure of the last run that had one.
  Repeats count_repeats(FailingInput& failing, bool is_confirmed) const {
    // Being sure of a hang is slow, so it is done once for each input.
    const bool is_hang = failing.failure.kind == FailureKind::endless_loop;
    if (is_confirmed && is_hang) return {};
    const CheckOptions usual = options_.until(deadline_.share(is_hang ? 1 : 0.25));
    CheckOptions patiently = usual;
    patiently.limits = {.deadline = usual.limits.deadline, .is_patient = true};
    Repeats repeats{0, 0};
    const Timer work(forever, subject().work_clock());
    do {
      // A wrong answer need not wait for a hang in a later case.
      const bool is_wrong = failing.failure.kind == FailureKind::wrong_answer;
      Verdict verdict = check(subject(), failing.input, is_wrong ? usual : patiently).verdict;
      if (is_wrong && failure_in(verdict) != nullptr && failure_in(verdict)->is_suspicion)
        verdict = check(subject(), failing.input, patiently).verdict;
      // A run that was cut short says nothing. Short of a hang, the failure has been seen once.
      if (std::holds_alternative<Inconclusive>(verdict))
        return repeats.runs > 0 || is_hang ? repeats : Repeats{};
      ++repeats.runs;
      const Failure* failure = failure_in(verdict);
      if (failure == nullptr || failure->is_suspicion ||
          !fails_the_same_way(*failure, failing.failure))
        continue;
      ++repeats.failures;
      const std::optional<std::size_t> known_case = failing.failure.case_index;
      failing.failure = *failure;
      if (!failure->case_index) failing.failure.case_index = known_case;
    } while (subject().traits().is_process &&
             (repeats.is_flaky() && !is_hang
                  ? repeats.runs < runs_for_a_rate && work.elapsed() < work_for_a_rate
                  : repeats.runs < runs_for_always && work.elapsed() < work_for_always));
    return repeats;
  }

  Subject& builds_;
  Finding& finding_;
  const Budget& budget_;
  const Deadline& deadline_;
  Deadline end_of_shrinking_;
  CheckOptions options_;
  // What the sanitizers say of the minimized input.
  std::optional<Failure> stray_;
};

}  // namespace

Finding investigate(Subject& subject, FailingInput failing, const Budget& budget) {
  Finding finding{std::move(failing), subject.traits().name};
  if (finding.original.empty()) finding.original = finding.input;
  if (!budget.minimizing) return finding;
  const Timer timer = budget.deadline.timer();
  add_to(finding, [&] {
    Investigation investigation(subject, finding, budget);
    investigation.minimize();
    finding.time += timer.elapsed();
    throw_if_interrupted();
    investigation.place();
  });
  if (interrupted() && finding.minimality.claim == Claim::not_minimized)
    finding.minimality.claim = Claim::interrupted;
  add_answers(finding, subject.traits(), budget.deadline);
  return finding;
}

void add_to(Finding& finding, const std::function<void()>& step) try {
  step();
} catch (const Interrupted&) {
  // It is worth reporting as it is.
} catch (const std::exception& error) {
  finding.remarks.push_back(say("remark.cut-short", error.what()));
}

void add_trigger(Finding& finding, Subject& subject, const Deadline& deadline,
                 std::span<const KnownFault> known) {
  if (!shows_answers(finding.build)) return;
  add_to(finding, [&] {
    finding.trigger =
        trigger_of(*subject.build(finding.build), finding.input, finding.failure, known, deadline);
  });
}

void add_answers(Finding& finding, const Traits& subject, const Deadline& deadline) {
  if (finding.input.size() == 1) finding.failure.case_index = 0;
  while (finding.answers.size() < finding.input.size()) {
    try {
      finding.answers.push_back(
          right_answer(finding.input[finding.answers.size()], !subject.is_table_engine, deadline));
    } catch (const Interrupted&) {
      // The next attempt settles for a sample of the starts.
    }
  }
}

}  // namespace pincheck
