#include "harness/search/confirm.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "harness/generators/edits.hpp"
#include "harness/minimize/minimize.hpp"
#include "harness/search/laws.hpp"
#include "harness/subjects/hang_policy.hpp"
#include "harness/subjects/in_process.hpp"

namespace pincheck {
namespace {

// Work that is worth trying to shorten, and the most that is spent on trying.
constexpr Seconds short_wait{3};
constexpr Seconds work_for_shortening{3};

constexpr int a_little_more = 3;

// The most work that goes into proving one hang, unless the user gave time for more.
constexpr Seconds max_wait{60};

bool is_timeout(const Verdict& verdict) {
  return failure_in(verdict) != nullptr && failure_in(verdict)->is_suspicion;
}

// A flaw of format has nothing to say about a time-out.
Checked try_within(Subject& subject, const Input& cases, Limits limits) {
  return check(subject, cases, {.limits = std::move(limits), .forgives_format = true});
}

// The games end with their first step, so even a subject that hangs everywhere else finishes it.
Board easiest_board() {
  Grid grid(judge_min_size, Tile::square);
  grid[{2, 2}] = Tile::empty;
  for (const Position next : {Position{1, 2}, {3, 2}, {2, 1}, {2, 3}})
    grid[next] = Tile::black_hole;
  return Board(std::move(grid));
}

// Open, and with a pair of wormholes, so that it has some of every expense.
Board open_board(int size) {
  Grid grid(size);
  grid[{1, 2}] = grid[{size - 2, size - 3}] = wormhole(0);
  return Board(std::move(grid));
}

// The work to wait for grows with the input, so large boards are first narrowed for as long as they
// stay suspect. If the subject is only slow, this ends just above what it can finish unsuspected,
// and so far below a hang.
Input narrowed(Subject& subject, Input input, const Deadline& deadline) {
  while (true) {
    Input narrower;
    for (const Board& board : input) {
      const int cut = board.size() > max_cheap_size ? board.size() / 4 : 0;
      const int middle = (board.size() - cut) / 2;
      narrower.push_back(
          without_lone_wormholes(with_cross_removed(board.grid(), {middle, middle}, cut)));
    }
    if (narrower == input || is_judge_legal(narrower) != is_judge_legal(input) ||
        !is_timeout(try_within(subject, narrower, {deadline}).verdict))
      return input;
    input = std::move(narrower);
  }
}

// Nothing if the subject turns out to finish it with a little more patience.
std::optional<Input> cheaper_witness(Subject& subject, FailingInput& failing,
                                     const Budget& budget) {
  const Deadline deadline = budget.deadline.share(0.25);
  const Input narrow = narrowed(subject, failing.input, deadline);
  const Seconds patience = a_little_more * suspicious_work(subject.estimate(narrow));
  if (narrow != failing.input && patience < short_wait &&
      is_pass(
          try_within(subject, narrow, {.deadline = deadline, .is_patient = true, .work = patience})
              .verdict))
    return std::nullopt;
  FailingInput shorter = failing;
  shorter.input = narrow;
  shrink_quickly(subject, shorter, budget.until(deadline), work_for_shortening);
  failing.calls = shorter.calls;
  return std::move(shorter.input);
}

Checked settle_timeout(Subject& subject, FailingInput& failing, const Budget& budget,
                       bool may_skip) {
  const Deadline& deadline = budget.deadline;
  const auto estimate = [&](const Input& input) { return subject.estimate(input); };
  const Seconds outrun = suspicious_work(estimate(failing.input));
  if (std::optional<FailingInput> other = measure_pace(subject, failing.input, deadline)) {
    failing.input = other->input;
    return {other->failure};
  }
  // It may have been a stall, a slow path, or slowness that the pace now explains.
  const int size = std::ranges::max(failing.input, {}, &Board::size).size();
  const Seconds patience = std::max(suspicious_work(estimate(failing.input)),
                                    size > max_cheap_size ? moment : Seconds{0});
  if (outrun < short_wait / 10 || patience > 2 * outrun) {
    Checked again = try_within(subject, failing.input,
                               {.deadline = deadline,
                                .is_patient = true,
                                .work = may_skip ? std::min(patience, short_wait) : patience});
    // To be cut short by the deadline clears nothing.
    if (!is_timeout(again.verdict) && (is_pass(again.verdict) || !deadline.has_passed()))
      return again;
  }

  if (failing.original.empty()) failing.original = failing.input;
  failing.rejected = std::make_shared<Fingerprints>();
  const std::optional<Input> cheaper = cheaper_witness(subject, failing, budget);
  std::vector<Input> witnesses;
  // Fewer pieces can mean far more work, so a case of the original may be cheaper still.
  if (cheaper && certain_work(estimate(*cheaper)) > short_wait && failing.failure.case_index) {
    const Input blamed{failing.input[failing.failing_case()]};
    if (2 * certain_work(estimate(blamed)) < certain_work(estimate(*cheaper)))
      witnesses.push_back(blamed);
  }
  if (cheaper) witnesses.push_back(*cheaper);
  const Seconds longest = std::max({max_wait, budget.minimizing.value_or(max_wait),
                                    budget.time < forever ? budget.time : max_wait});
  bool is_slow = !cheaper;
  for (const Input& witness : witnesses) {
    const Estimate before = estimate(witness);
    if (certain_work(before) > longest || witness == failing.input) continue;
    const Timer work(forever, subject.work_clock());
    Checked waited = try_within(subject, witness, {.deadline = deadline, .is_patient = true});
    if (failure_in(waited.verdict) != nullptr) {
      failing.input = witness;
      return waited;
    }
    is_slow |= is_pass(waited.verdict) && work.elapsed() > suspicious_work(before);
  }

  Checked last = try_within(subject, failing.input,
                            {.deadline = deadline,
                             .is_patient = true,
                             .work = is_slow && may_skip ? short_wait : longest});
  const Failure* failure = failure_in(last.verdict);
  const bool has_timed_out =
      failure != nullptr ? failure->kind == FailureKind::endless_loop : !is_pass(last.verdict);
  if (!has_timed_out || (failure != nullptr && !failure->is_suspicion && !is_slow)) return last;
  // A subject that finished like input as slowly as that is slow. Of any other, nothing is known.
  last.verdict = Inconclusive{say("undecided.slow", size), is_slow};
  return last;
}

}  // namespace

std::optional<FailingInput> measure_pace(Subject& subject, const Input& input,
                                         const Deadline& deadline) {
  const int size = std::ranges::max(input, {}, &Board::size).size();
  for (const Board& board : {easiest_board(), Board(Grid(judge_min_size)), open_board(12),
                             open_board(30), open_board(60)}) {
    const Input cases{board};
    if (certain_work(subject.estimate(input)) < short_wait) break;
    if (board.size() > std::max(size, judge_min_size) || subject.estimate(cases).work > short_wait)
      break;
    const Verdict verdict = try_within(subject, cases, {deadline}).verdict;
    if (is_pass(verdict)) continue;
    if (failure_in(verdict) == nullptr || is_timeout(verdict)) break;
    return FailingInput{cases, *failure_in(verdict)};
  }
  return std::nullopt;
}

bool is_expected_answer_certain(const Subject& subject, const FailingInput& failing) {
  const Failure& failure = failing.failure;
  if (subject.traits().is_table_engine || !failure.expected || failure.start) return true;
  InProcess oracle = table_engine(View::maximum_only);
  const std::int64_t effort = is_huge(failing.input) ? effort::quick : effort::thorough;
  const std::span blamed = std::span(failing.input).subspan(failing.failing_case(), 1);
  return failure_in(check(oracle, blamed, {effort}).verdict) == nullptr;
}

bool is_slow_to_confirm(Subject& subject, const FailingInput& failing) {
  return failing.failure.is_suspicion && certain_work(subject.estimate(failing.input)) > short_wait;
}

Checked confirm(Subject& subject, FailingInput& failing, const Budget& budget, bool may_skip) {
  // Where a law is broken, a board that the subject plainly gets wrong says more.
  if (failing.failure.kind == FailureKind::broken_law) {
    const Input images = images_of(failing.input[failing.failing_case()]);
    const Verdict verdict = check(subject, images, {.limits = {budget.deadline}}).verdict;
    if (failure_in(verdict) != nullptr) failing = {images, *failure_in(verdict), failing.build};
  }
  Checked checked{failing.failure};
  if (failing.failure.is_suspicion) {
    const Timer timer = budget.deadline.timer();
    checked = settle_timeout(subject, failing, budget, may_skip);
    failing.time += timer.elapsed();
  }
  if (failure_in(checked.verdict) == nullptr) return checked;
  if (!fails_the_same_way(failing.failure, *failure_in(checked.verdict))) failing.rejected.reset();
  failing.failure = *failure_in(checked.verdict);
  if (is_expected_answer_certain(subject, failing)) return checked;
  return {Inconclusive{say("undecided.engines")}};
}

std::optional<FailingInput> replay_with_history(Subject& subject, std::span<const Board> calls,
                                                const Failure& seen, const Deadline& deadline) {
  // The shorter runs then cost a third of the last one, and teach the subject's pace for it.
  constexpr std::size_t growth = 4;
  const CheckOptions options{.effort = effort::complete,
                             .limits = {.deadline = deadline, .is_patient = !seen.is_suspicion}};
  for (std::size_t length = 1; length < growth * calls.size(); length *= growth) {
    const std::span cases = calls.last(std::min(length, calls.size()));
    const Verdict verdict = check(subject, cases, options).verdict;
    if (const Failure* failure = failure_in(verdict))
      return FailingInput{{cases.begin(), cases.end()}, *failure};
  }
  return std::nullopt;
}

}  // namespace pincheck
