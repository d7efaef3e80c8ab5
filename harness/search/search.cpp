#include "harness/search/search.hpp"

#include <algorithm>

#include "support/in_order.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// Turns are dealt out by the subject's work, so that they come in the same order on any machine,
// and the clock only says when they end. Shares of the budget: what one case may take, what one
// turn may take, and when the builds that were still compiling at the start join in.
constexpr double share_for_a_case = 1.0 / 10;
constexpr double share_for_a_turn = 1.0 / 16;
constexpr Seconds latest_join{1};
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

Search::Search(std::span<Source> sources, Subject& subject, const Budget& budget)
    : subject_(subject),
      budget_(budget.until(budget.deadline.within(budget.in_all()))),
      timer_(budget.deadline.timer()),
      overtime_(budget.deadline.within(budget.with_overtime())),
      boards_left_(budget.boards) {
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
  run_in_order(
      budget_.jobs, [&] { return elapsed() < until ? next_job() : std::nullopt; },
      [&](Job job) { return work(std::move(job)); },
      [&](Job job) { return take_in(std::move(job)); });
}

// The one that has had the least of its share.
Search::Account* Search::next_account() {
  if (boards_left_ == 0 || is_stopped()) return nullptr;
  Seconds charged{0};
  for (const Account& account : accounts_) charged += account.charged;
  const bool is_starved = result_.tally.boards < budget_.enough_boards && charged < budget_.time;
  const bool is_late = (elapsed() >= budget_.time && !is_starved) ||
                       (format_flaw_ && elapsed() > budget_.time_with_a_format_flaw);
  const bool is_early = charged < std::min(budget_.time * share_for_a_turn, latest_join);
  const auto rank = [&](const Account& account) {
    return std::pair(is_early && account.source.build != Build::optimized,
                     account.charged / account.source.weight);
  };
  Account* next = nullptr;
  for (Account& account : accounts_) {
    const int owed = account.total.tally.boards == 0 && account.source.may_skip
                         ? max_turns_for_a_board
                         : account.source.min_turns;
    if (account.is_over || (is_late && account.turns >= owed)) continue;
    if (account.source.may_skip && overtime_.has_passed()) continue;
    if (next == nullptr || rank(account) < rank(*next)) next = &account;
  }
  return next;
}

std::optional<Search::Job> Search::next_job() {
  const std::lock_guard lock(mutex_);
  while (Account* account = next_account()) {
    throw_if_interrupted();
    Subject* subject = subject_for(*account);
    const bool may_skip = account->source.may_skip && account->total.tally.boards > 0;
    std::optional<Task> task;
    if (subject != nullptr) {
      const Seconds startup = subject->estimate({}).startup;
      const Seconds time = std::max({std::min(account->charged, budget_.time * share_for_a_turn),
                                     2 * startup, shortest_turn});
      const Seconds for_a_case = budget_.time_for_a_case.value_or(budget_.time * share_for_a_case);
      task = account->source.next({*subject, time, boards_left_, may_skip ? for_a_case : forever});
      account->total.is_used_up = !task;
    }
    account->is_over = !task;
    if (!task) continue;
    ++account->turns;
    account->charged += task->expected_time;
    boards_left_ -= std::min(boards_left_, task->boards);
    return Job{account, subject, *std::move(task)};
  }
  return std::nullopt;
}

// A subject that reads files gets none longer than it takes, as far as it can tell.
Subject* Search::subject_for(Account& account) {
  Subject* build = nullptr;
  try {
    build = subject_.build(account.source.build);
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
  const Timer timer = budget_.deadline.timer();
  try {
    job.result =
        job.task.run(*job.subject, job.account->source.may_skip ? overtime_ : budget_.deadline);
  } catch (const std::runtime_error& error) {
    job.result = {{Inconclusive{say("undecided.not-run", error.what())}}};
  }
  job.time = timer.elapsed();
  return job;
}

// False once there is a failure to investigate, or a known one that ends the search.
bool Search::take_in(Job job) {
  const std::lock_guard lock(mutex_);
  Account& account = *job.account;
  Checked checked = job.result.checked;
  if (failure_in(checked.verdict) != nullptr) {
    const Timer work(forever, job.subject->work_clock());
    checked = follow_up(job);
    account.charged += work.elapsed();
  }
  account.total.tally += checked.tally;
  account.total.time += job.time;
  result_.tally += checked.tally;
  if (budget_.on_search) budget_.on_search(account.source.name, result_.tally.boards);
  if (is_stopped()) return false;

  const Inconclusive* undecided = std::get_if<Inconclusive>(&checked.verdict);
  if (undecided != nullptr && !(undecided->is_too_slow && account.source.may_skip)) {
    give_no_verdict(account, undecided->cause);
  } else if (failure_in(checked.verdict) == nullptr) {
    account.total.skipped_boards +=
        job.task.boards - std::min(job.task.boards, checked.tally.boards);
  }
  return true;
}

void Search::give_no_verdict(Account& account, const Sentence& cause) {
  account.is_over = true;
  if (!result_.no_verdict) result_.no_verdict = cause;
}

}  // namespace pincheck
