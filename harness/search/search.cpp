#include "harness/search/search.hpp"

#include <algorithm>

#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// Turns are dealt out by the subject's work, so that they come in the same order on any machine,
// and the clock only says when they end. Shares of the budget: what one case may take, what one
// turn may take, and each step of a source's wait.
constexpr double share_for_a_case = 1.0 / 10;
constexpr double share_for_a_turn = 1.0 / 16;
constexpr Seconds longest_wait{1};
constexpr Seconds shortest_turn{0.001};

// A source that has yet to get one board compared is given this many turns for it.
constexpr int max_turns_for_a_board = 10;

}  // namespace

bool SearchResult::has_passed() const {
  return open_findings() == 0 && !no_verdict && !has_failed && !interrupted();
}

std::uint64_t SearchResult::skipped_boards() const {
  std::uint64_t boards = 0;
  for (const SourceTally& source : sources) boards += source.skipped_boards;
  return boards;
}

void SearchResult::require(std::uint64_t boards) {
  const auto is_untried = [](const SourceTally& source) { return source.tally.boards == 0; };
  if (!has_passed() || (tally.boards >= boards && std::ranges::none_of(sources, is_untried)))
    return;
  has_tried_too_little = true;
  no_verdict = say("undecided.too-little", grouped(tally.boards));
}

void SearchResult::require_unexcused(std::uint64_t boards) {
  const std::uint64_t unexcused = tally.boards - std::min(tally.boards, tally.excused);
  if (has_passed() && tally.excused > 0 && unexcused < boards)
    no_verdict = say("undecided.excused", grouped(unexcused), grouped(tally.boards));
}

Search::Search(std::span<Source> sources, Subject& subject, const Budget& budget)
    : subject_(subject),
      budget_(budget.until(budget.deadline.within(budget.in_all()))),
      timer_(budget.deadline.timer()),
      overtime_(budget.deadline.within(budget.with_overtime())),
      boards_left_(budget.boards),
      under_way_(budget.jobs) {
  for (Source& source : sources) accounts_.push_back({source});
}

bool Search::advance_to(double share) {
  run_jobs(share * budget_.time);
  return !is_stopped();
}

SearchResult Search::finish() {
  try {
    do {
      run_jobs(forever);
    } while (investigate_failure() && budget_.keeps_going);
  } catch (const Interrupted&) {
    investigate_failure();
  }
  // The answers of a program with a flaw of format are worth more to its author than the flaw.
  if (result_.findings.empty() || budget_.keeps_going) failing_ = std::move(format_flaw_);
  investigate_failure();
  result_.time = elapsed();
  for (const Account& account : accounts_) {
    if (account.applies) result_.sources.push_back(account.total);
  }
  if (result_.tally.boards == 0 && !result_.no_verdict && !interrupted())
    result_.no_verdict = say("undecided.no-answers");
  return std::move(result_);
}

void Search::run_jobs(Seconds until) {
  while (!is_stopped()) {
    if (elapsed() >= until) return;
    while (under_way_.size() < turns_ahead() && plan_a_turn()) {
    }
    if (under_way_.size() == 0) return;
    take_in(under_way_.pop());
  }
  is_cancelled_ = !budget_.keeps_going;
}

// The first turns teach the most, and most faults show in them.
std::size_t Search::turns_ahead() const {
  if (subject_.traits().has_measured_pace())
    return std::min(budget_.turns_ahead, 1 + budget_.turns_ahead * turns_taken_ / accounts_.size());
  return budget_.jobs > 1 ? tasks_per_job * budget_.jobs : 1;
}

Seconds Search::charged() const {
  Seconds sum{0};
  for (const Account& account : accounts_) sum += account.charged;
  return sum;
}

bool Search::is_starved() const {
  return result_.tally.boards < budget_.enough_boards && charged() < budget_.time;
}

// However late it is.
bool Search::is_owed_a_turn(const Account& account) const {
  const bool has_nothing = account.total.tally.boards == 0 && account.source.may_skip;
  return account.turns < (has_nothing ? max_turns_for_a_board : account.source.min_turns);
}

// The one that has had the least of its share.
Search::Account* Search::next_account() {
  if (boards_left_ == 0) return nullptr;
  const bool is_late = (elapsed() >= budget_.time && !is_starved()) ||
                       (format_flaw_ && elapsed() > budget_.time_with_a_format_flaw);
  const double steps_waited = charged() / std::min(budget_.time * share_for_a_turn, longest_wait);
  const auto rank = [&](const Account& account) {
    return std::pair(account.source.wait > steps_waited, account.charged / account.source.weight);
  };
  Account* next = nullptr;
  for (Account& account : accounts_) {
    if (account.is_over || (is_late && !is_owed_a_turn(account))) continue;
    if (account.source.may_skip && overtime_.has_passed()) continue;
    if (next == nullptr || rank(account) < rank(*next)) next = &account;
  }
  return next;
}

// False if there is none to plan, or none until an earlier one has been taken in.
bool Search::plan_a_turn() {
  while (Account* account = next_account()) {
    throw_if_interrupted();
    const bool has_boards = account->total.tally.boards > 0;
    if (account->turns_under_way > 0 && (account->source.learns || !has_boards)) return false;
    Job job{account, subject_for(*account)};
    std::optional<Task> task;
    if (job.subject != nullptr) {
      const Seconds startup = job.subject->estimate({}).startup;
      const Seconds time = std::max({std::min(account->charged, budget_.time * share_for_a_turn),
                                     2 * startup, shortest_turn});
      const Seconds for_a_case = budget_.time_for_a_case.value_or(budget_.time * share_for_a_case);
      // Only a pass needs a board of each source, whatever that takes.
      const bool may_skip = account->source.may_skip && (has_boards || !budget_.known.empty());
      task =
          account->source.next({*job.subject, time, boards_left_, may_skip ? for_a_case : forever});
      account->total.is_used_up = !task && !account->has_dropped_a_turn;
    }
    account->is_over = !task;
    if (!task) continue;
    job.task = *std::move(task);
    const bool keeps_state = subject_.traits().has_measured_pace();
    if (keeps_state && budget_.turns_ahead > 1) {
      job.fork = job.subject->fork();
      if (account->source.may_skip && !is_owed_a_turn(*account) && !is_starved())
        job.last_start = budget_.deadline.within(budget_.time - elapsed());
    }
    ++account->turns;
    ++account->turns_under_way;
    account->charged += job.task.expected_time;
    boards_left_ -= std::min(boards_left_, job.task.boards);
    const bool is_for_any_thread = job.fork || !keeps_state;
    under_way_.push([this, job = std::move(job)]() mutable { return work(std::move(job)); },
                    is_for_any_thread);
    return true;
  }
  return false;
}

// A subject that reads files gets none longer than it takes, as far as it can tell.
Subject* Search::subject_for(Account& account) {
  Subject* build = nullptr;
  try {
    Source& source = account.source;
    if (source.learns && subject_.traits().has_measured_pace() &&
        subject_.build(source.build) == nullptr)
      source.build = Build::optimized;
    build = subject_.build(source.build);
    account.applies = build != nullptr;
  } catch (const std::runtime_error& error) {
    give_no_verdict(account, say("undecided.not-in-full", error.what()));
  }
  if (build == nullptr || !build->traits().reads_files()) return build;
  const auto is_right = [](const Board& board, const Answer& answer) {
    return answer.score == fast_answer(board).score;
  };
  return &batching_
              .try_emplace(account.source.build, *build, *build->traits().domain.cases_in_a_file,
                           is_right)
              .first->second;
}

Search::Job Search::work(Job job) const {
  if (job.last_start.has_passed()) return job;
  Subject& subject = job.fork ? *job.fork : *job.subject;
  const Timer timer = budget_.deadline.timer();
  const Timer work(forever, subject.work_clock());
  const Deadline& deadline = job.account->source.may_skip ? overtime_ : budget_.deadline;
  try {
    job.result = job.task.run(subject, deadline.unless(is_cancelled_));
  } catch (const std::runtime_error& error) {
    job.result = TaskResult{{Inconclusive{say("undecided.not-run", error.what())}}};
  }
  job.time = timer.elapsed();
  job.work = work.elapsed();
  return job;
}

void Search::take_in(Job job) {
  Account& account = *job.account;
  --account.turns_under_way;
  ++turns_taken_;
  if (!job.result) {
    account.has_dropped_a_turn = true;
    account.total.is_used_up = false;
    return;
  }
  if (job.fork) job.subject->join(*job.fork);
  if (job.result->publish) job.result->publish();
  // An estimate is rough for an optimized subject, and a climb has none.
  if (subject_.traits().has_measured_pace()) account.charged += job.work - job.task.expected_time;
  Checked checked = job.result->checked;
  if (failure_in(checked.verdict) != nullptr) {
    const Timer work(forever, job.subject->work_clock());
    checked = follow_up(job);
    account.charged += work.elapsed();
  }
  account.total.tally += checked.tally;
  account.total.time += job.time;
  result_.tally += checked.tally;
  if (budget_.on_search) budget_.on_search(account.source.name, result_.tally.boards);
  if (is_stopped()) {
    account.total.has_failed = true;
    return;
  }

  const Inconclusive* undecided = std::get_if<Inconclusive>(&checked.verdict);
  if (undecided != nullptr && !(undecided->is_too_slow && account.source.may_skip)) {
    give_no_verdict(account, undecided->cause);
  } else if (failure_in(checked.verdict) == nullptr) {
    account.total.skipped_boards +=
        job.task.boards - std::min(job.task.boards, checked.tally.boards);
  }
}

void Search::give_no_verdict(Account& account, const Sentence& cause) {
  account.is_over = true;
  if (!result_.no_verdict) result_.no_verdict = cause;
}

}  // namespace pincheck
