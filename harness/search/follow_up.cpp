// What a search does with a run that has failed.
#include "harness/findings/given.hpp"
#include "harness/findings/investigate.hpp"
#include "harness/findings/known_faults.hpp"
#include "harness/search/confirm.hpp"
#include "harness/search/search.hpp"

namespace pincheck {
namespace {

constexpr std::size_t first_part = 4;

// Of those builds together, as far as the subject has them.
Clock work_of(Subject& builds, const std::set<Build>& some) {
  std::vector<Clock> clocks;
  for (const Build build : some) {
    if (const Subject* built = builds.build(build)) clocks.push_back(built->work_clock());
  }
  return [clocks] {
    Seconds sum{0};
    for (const Clock& clock : clocks) sum += clock();
    return sum;
  };
}

// The failure as one of some cases that begin at `first`.
FailingInput within(std::span<const Board> part, std::size_t first, FailingInput failing) {
  failing.input.assign(part.begin(), part.end());
  if (failing.failure.case_index) *failing.failure.case_index -= first;
  return failing;
}

// The blamed case alone says what the fault needs; a whole file holds every ingredient.
Cause cause_as_seen(const FailingInput& failing) {
  Cause cause = cause_of(failing.failure, failing.failure.case_index
                                              ? Input{failing.input[failing.failing_case()]}
                                              : failing.input);
  cause.ingredients |= ingredient::several_cases;
  return cause;
}

}  // namespace

// Gives what the job's cases come to, once those that the failure kept from it have been run too.
Checked Search::follow_up(Job& job) {
  Input& cases = job.result->input;
  CheckOptions options = job.result->options.until(budget_.deadline);
  Tally earlier;
  while (true) {
    Checked seen = job.result->checked;
    const Failure* failure = failure_in(seen.verdict);
    if (failure == nullptr) return {seen.verdict, seen.tally += earlier};
    FailingInput failing{.failure = *failure, .build = job.account->source.build};
    if (failure->kind == FailureKind::output_format && seen.tally.boards >= cases.size()) {
      note_format_flaw(*subject_.build(failing.build), cases, failing);
      return {seen.verdict, seen.tally += earlier};
    }

    std::size_t end = take_failing_cases(job, failing);
    const std::size_t length = failing.input.size();
    const std::size_t uncompared = length - 1 - failing.failing_case();
    if (failing.build == Build::compared) prefer_a_plain_failure(failing);
    if (is_known(failing)) {
      result_.has_failed = true;
      end -= uncompared;
      if (is_stopped() || elapsed() >= budget_.time || end == cases.size())
        return {seen.verdict, seen.tally += earlier};
    } else {
      const Checked confirmed =
          confirm_new(std::move(failing), job.account->source.may_skip, options.doubts_time_outs);
      if (failing_) return {seen.verdict, seen.tally += earlier};
      // The second run stands for the first, as far as it went.
      seen.tally.boards = end - length + confirmed.tally.boards;
      if (!is_pass(confirmed.verdict) || end == cases.size())
        return {confirmed.verdict, seen.tally += earlier};
      // The rest may fail only after the calls before it, which a fresh process would lack.
      if (subject_.traits().domain.keeps_history) {
        if (std::exchange(options.limits.is_patient, true))
          return {Inconclusive{say("undecided.stalls"), true}, seen.tally += earlier};
        job.result->checked = check(*job.subject, cases, options);
        continue;
      }
    }
    earlier += seen.tally;
    cases.erase(cases.begin(), cases.begin() + end);
    job.result->checked = result_.has_failed ? check_the_rest(job, options, earlier)
                                             : check(*job.subject, cases, options);
  }
}

// A known fault may show on most boards. So the rest goes in parts that begin small, which keeps a
// hang cheap, and its wrong answers are only counted. The cases that are done with leave the job.
Checked Search::check_the_rest(Job& job, CheckOptions options, Tally& earlier) {
  Input& cases = job.result->input;
  // A flaw of format is noted from a whole batch, and a crash's line once it is looked into.
  options.forgives_format = true;
  options.limits.is_terse = true;
  std::size_t overlooked = 0;
  options.overlooks = [&](const Board& board, const Failure& failure) {
    if (!counts_as_known(board, failure)) return false;
    overlooked = *failure.case_index + 1;
    return true;
  };
  for (std::size_t length = first_part; !cases.empty() && elapsed() < budget_.time; length *= 2) {
    overlooked = 0;
    Checked part =
        check(*job.subject, std::span(cases).first(std::min(length, cases.size())), options);
    // Another failure must be seen again without those before it.
    if (!is_pass(part.verdict)) {
      if (overlooked == 0) return part;
      part.tally.boards = overlooked;
    }
    earlier += part.tally;
    cases.erase(cases.begin(), cases.begin() + part.tally.boards);
    length = std::min<std::size_t>(length, 2 * part.tally.boards + first_part);
  }
  return {};
}

bool Search::counts_as_known(const Board& board, Failure failure) {
  failure.case_index = 0;
  const FailingInput failing{{board}, std::move(failure)};
  const KnownFault* likely = likely_fault(budget_.known, cause_as_seen(failing));
  if (!is_known_at_sight(failing, budget_.known, likely,
                         affordable_scrutiny(scrutinizing_, charged(), budget_.deadline)))
    return false;
  ++result_.known_hits[likely->name];
  return true;
}

// Only a flaw that shows within one file is one.
void Search::note_format_flaw(Subject& subject, std::span<const Board> cases, FailingInput flaw) {
  const std::size_t length = subject.traits().domain.cases_in_a_file.value_or(cases.size());
  const std::size_t end =
      std::min(cases.size(), std::max(flaw.failure.case_index.value_or(0) + 1, length));
  const std::span file = cases.first(end).last(std::min(length, end));
  if (format_flaw_ || (file.size() < cases.size() &&
                       is_pass(check(subject, file, {.limits = {budget_.deadline}}).verdict)))
    return;
  if (budget_.on_format_flaw) budget_.on_format_flaw(flaw.failure);
  format_flaw_ = within(file, end - file.size(), std::move(flaw));
}

// Those of the job's cases that the failure needs: one file, or enough of the subject's history.
// Gives the place after them.
std::size_t Search::take_failing_cases(const Job& job, FailingInput& failing) {
  const std::span<const Board> cases = job.result->input;
  std::span part = cases;
  if (batching_.contains(failing.build)) {
    part = batching_.at(failing.build).last_file();
  } else if (subject_.traits().domain.keeps_history && failing.failure.case_index) {
    part = cases.first(*failing.failure.case_index + 1);
    if (const auto again =
            replay_with_history(*job.subject, part, failing.failure, budget_.deadline)) {
      failing = {again->input, again->failure, failing.build};
      return part.size();
    }
  }
  const std::size_t first = part.data() - cases.data();
  failing = within(part, first, std::move(failing));
  return first + part.size();
}

// An engine that hangs, or takes all the memory, also costs more than its baseline.
void Search::prefer_a_plain_failure(FailingInput& failing) {
  const Verdict plain =
      check(subject_, failing.input, {.limits = {budget_.deadline, true}}).verdict;
  const Failure* failure = failure_in(plain);
  if (failure != nullptr && failure->kind != FailureKind::wrong_answer)
    failing = {failing.input, *failure};
}

bool Search::is_known(FailingInput& failing) {
  std::vector<KnownFault>& known = budget_.known;
  if (budget_.recall_known) known = budget_.recall_known();
  if (known.empty()) return false;
  const Cause seen = cause_as_seen(failing);
  const KnownFault* likely = likely_fault(known, seen);
  // By the clock, a busy machine would look less closely, and take a new fault for a known one.
  const Timer work(forever, work_of(subject_, {failing.build, Build::sanitized}));
  Budget brief = budget_;
  brief.minimizing_work = std::min(budget_.minimizing_work, budget_.recognizing_work);
  const KnownFault* fault =
      recognize(subject_, failing, known, likely,
                affordable_scrutiny(scrutinizing_, charged(), budget_.deadline), brief);
  if (fault == nullptr) return false;
  result_.known_failure = {fault->name, failing};
  ++result_.known_hits[fault->name];
  if (seen.kind != FailureKind::wrong_answer) ++result_.known_breakdowns;
  scrutinizing_ += work.elapsed();
  // It is a further symptom, which need not be looked into each time.
  if (likely == nullptr) known.push_back({fault->name, seen});
  return true;
}

// Keeps the failure if it is confirmed.
Checked Search::confirm_new(FailingInput failing, bool may_skip, bool doubts_time_outs) {
  // Users know the optimized build, and a slow one proves no hang.
  const bool is_time_out = failing.failure.kind == FailureKind::endless_loop;
  if (failing.build == Build::observed || (is_time_out && doubts_time_outs)) {
    Checked plain =
        check(subject_, failing.input, {.limits = {budget_.deadline}, .forgives_format = true});
    if (const Failure* failure = failure_in(plain.verdict)) {
      failing = {failing.input, *failure};
    } else if (is_time_out) {
      return may_skip && is_pass(plain.verdict)
                 ? Checked{Inconclusive{failing.failure.detail, true}}
                 : plain;
    }
  }
  if (is_slow_to_confirm(*subject_.build(failing.build), failing))
    adopt_stray_access(stray_access(subject_, failing, budget_.deadline), subject_, failing);
  // An interrupt must not lose what is no mere suspicion.
  if (!failing.failure.is_suspicion) failing_ = failing;
  Checked confirmed = confirm(*subject_.build(failing.build), failing, budget_, may_skip);
  failing_.reset();
  if (failure_in(confirmed.verdict) != nullptr) failing_ = std::move(failing);
  // A subject that has been found slow before is not blamed for the lack of time to do so again.
  if (Inconclusive* undecided = std::get_if<Inconclusive>(&confirmed.verdict)) {
    undecided->is_too_slow |= is_known_to_be_slow_ && budget_.deadline.has_passed();
    is_known_to_be_slow_ |= undecided->is_too_slow;
  }
  return confirmed;
}

// That is how it showed before it was minimized, and before the sanitizers named it.
void Search::know_as(const KnownFault& fault, const Cause& seen) {
  budget_.known.push_back({fault.name, {seen.kind, seen.site, fault.cause.ingredients}});
}

void Search::put_failure_down_to(const KnownFault& fault) {
  result_.has_failed = true;
  budget_.known.push_back(fault);
  know_as(fault, cause_as_seen(failing_.value()));
  failing_.reset();
}

void Search::add_finding(Finding finding) {
  if (budget_.on_finding && budget_.minimizing)
    budget_.on_finding(finding, subject_, budget_.deadline);
  result_.findings.push_back(std::move(finding));
}

// False if there was none.
bool Search::investigate_failure() {
  if (!failing_) return false;
  const Timer timer = budget_.deadline.timer();
  FailingInput failing = *std::exchange(failing_, std::nullopt);
  result_.has_failed = true;
  const Cause seen = cause_as_seen(failing);
  if (budget_.shrinking == Shrinking::faithfully &&
      (!budget_.keeps_going || budget_.known.empty())) {
    for (Finding& finding : investigate_given(subject_, failing, budget_)) {
      if (budget_.keeps_going) {
        add_trigger(finding, subject_, budget_.deadline, budget_.known);
        budget_.known.push_back(known_fault_of(finding));
        if (!finding.has_turned_up) know_as(known_fault_of(finding), seen);
      }
      add_finding(std::move(finding));
    }
  } else if (budget_.keeps_going) {
    Investigated result = investigate_beside(budget_.known, subject_, std::move(failing), budget_);
    const KnownFault fault = known_fault_of(result.finding);
    if (result.known == nullptr) {
      budget_.known.push_back(fault);
      add_finding(std::move(result.finding));
    }
    know_as(fault, seen);
  } else {
    add_finding(investigate(subject_, std::move(failing), budget_));
  }
  investigating_ += timer.elapsed();
  return true;
}

}  // namespace pincheck
