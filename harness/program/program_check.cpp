#include "harness/program/program_check.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "properties/agreement.hpp"

namespace pincheck {
namespace {

bool is_hang(const std::optional<Failure>& failure) {
  return failure && failure->kind == FailureKind::endless_loop;
}

// What confirm() waits at most beyond suspicion. stands() waits for certainty, on the final input.
Seconds confirming_limit(const Pace& pace, const Workload& workload) {
  return std::min(pace.certain_after(workload),
                  pace.suspicious_after(workload) + Seconds{1} + 10 * pace.startup());
}

}  // namespace

std::optional<Failure> ProgramCheck::run(const Input& input) {
  return judge(input, runner_.run(input, std::nullopt, stack_bytes_));
}

std::optional<Failure> ProgramCheck::confirm(const Input& input) {
  if (const auto known = confirmed_hangs_.find(fingerprint(input)); known != confirmed_hangs_.end())
    return known->second;
  Pace& pace = runner_.pace();
  std::optional<Failure> failure =
      judge(input, runner_.run(input, confirming_limit(pace, pace.workload_of(input))));
  if (is_hang(failure)) confirmed_hangs_.emplace(fingerprint(input), *failure);
  if (failure && failure->expected) certified_best(input[*failure->case_index]);
  return failure;
}

void ProgramCheck::rehearse(const Input& input, const Failure& failure) {
  // What overflows a larger stack has a margin, and so fails on any machine.
  stack_bytes_ = judge_stack_bytes;
  if (failure.kind == FailureKind::stack_overflow) {
    stack_bytes_ += judge_stack_bytes / 8;
    if (!run(input)) stack_bytes_ = judge_stack_bytes;
  }
  // A failure that an earlier case hides would go unseen in a batch.
  max_cases_ = max_search_cases_;
  Input after_another{Board(Grid(judge_min_size))};
  after_another.push_back(input[failure.case_index.value_or(0)]);
  if (failure.kind == FailureKind::wrong_answer && run({after_another.back()})) {
    const Run both = runner_.run(after_another);
    if (!both.breakdown && !wrong_answer(after_another[1], both.answers.values[1])) max_cases_ = 1;
  }
}

std::optional<Hit> ProgramCheck::first_like(const Failure& failure,
                                            std::span<const Input> candidates, const Timer& timer) {
  const auto is_single = [](const Input& candidate) { return candidate.size() == 1; };
  if (max_cases_ == 1 || !std::ranges::all_of(candidates, is_single))
    return Check::first_like(failure, candidates, timer);
  Input boards;
  for (const Input& candidate : candidates) boards.push_back(candidate.front());
  bool saw_failure = false;
  return scan(failure, boards, timer, saw_failure);
}

// Runs the boards together, and narrows down whatever fails until it is seen to fail alone.
std::optional<Hit> ProgramCheck::scan(const Failure& failure, std::span<const Board> boards,
                                      const Timer& timer, bool& saw_failure) {
  if (timer.expired()) return std::nullopt;
  std::size_t first = 0;
  std::size_t part = max_cases_;
  bool expects_failure = false;
  if (boards.size() <= max_cases_) {
    const Run together = runner_.run(boards, std::nullopt, stack_bytes_);
    std::optional<Failure> found = judge(boards, together);
    if (!found) return std::nullopt;
    if (boards.size() == 1) {
      saw_failure = true;
      if (!fails_the_same_way(*found, failure)) return std::nullopt;
      return Hit{0, *std::move(found)};
    }
    // All was answered, so there is no breakdown to be found here.
    if (found->kind == FailureKind::wrong_answer && failure.kind != FailureKind::wrong_answer)
      return std::nullopt;
    // Up to the first answer that is wrong or missing there is nothing to find.
    const std::vector<long long>& answers = together.answers.values;
    while (found->kind != FailureKind::output_format &&
           first < std::min(answers.size(), boards.size() - 1) &&
           (failure.kind != FailureKind::wrong_answer ||
            !wrong_answer(boards[first], answers[first]))) {
      ++first;
    }
    part = (boards.size() - first + 3) / 4;
    expects_failure = true;
  }

  bool saw_it_again = false;
  for (std::size_t count = expects_failure ? 1 : part; first < boards.size();
       first += count, count = part) {
    count = std::min(count, boards.size() - first);
    if (std::optional<Hit> hit = scan(failure, boards.subspan(first, count), timer, saw_it_again)) {
      hit->index += first;
      return hit;
    }
  }
  if (expects_failure && !saw_it_again && !timer.expired()) note_interference(boards.size());
  saw_failure |= saw_it_again || expects_failure;
  return std::nullopt;
}

void ProgramCheck::note_interference(std::size_t cases) {
  max_cases_ = std::min<std::size_t>(max_cases_, cases > judge_case_count ? judge_case_count : 1);
}

std::uint64_t ProgramCheck::affordable_boards(Seconds time_left) const {
  constexpr Workload small_board{.small = 1800};
  constexpr Seconds own_share{8e-6};
  const Pace& pace = runner_.pace();
  return static_cast<std::uint64_t>(
      std::min(0.7 * time_left, Seconds{15}) /
      (own_share + pace.expected(small_board) + pace.startup() / max_cases_));
}

std::optional<FailingInput> ProgramCheck::search(const Input& cases) {
  stack_bytes_ = judge_stack_bytes;
  const Run together = runner_.run(cases);
  std::optional<Failure> failure = judge(cases, together);
  if (!failure) return std::nullopt;
  if (cases.size() <= judge_case_count) return FailingInput{cases, *std::move(failure)};

  // Overlapping files of the judge's length, from the one that ends with the first suspect.
  const std::size_t suspect = failure->case_index.value_or(together.answers.values.size());
  const std::size_t longest = judge_case_count;
  const std::size_t from =
      failure->kind == FailureKind::output_format ? 0 : std::min(suspect, cases.size() - 1);
  for (std::size_t end = std::max(from + 1, longest); end < cases.size() + longest - 1;
       end += longest - 1) {
    const auto last = cases.begin() + std::min(end, cases.size());
    if (std::optional<FailingInput> failing = search(Input(last - longest, last))) return failing;
  }
  // More cases than the judge gives may overflow an array or pile up a leak: no fault of the
  // program.
  if (!is_hang(failure) || confirm(cases)) max_search_cases_ = judge_case_count;
  return std::nullopt;
}

std::optional<Failure> ProgramCheck::glance(const Input& input, Seconds time) {
  std::optional<Failure> failure =
      judge(input, runner_.run(input, time + runner_.pace().startup()));
  return is_hang(failure) ? std::nullopt : failure;
}

bool ProgramCheck::stands(const Finding& finding, Seconds time) {
  if (finding.failure.kind != FailureKind::endless_loop) return true;
  if (finding.repeats.failures == 0) return false;
  if (const std::optional<bool> hangs = hangs_for_certain(finding.input, time)) return *hangs;
  // Fewer pieces can mean far more work. A case of the original may be cheap enough to settle it.
  for (const Board& board : finding.original) {
    if (hangs_for_certain({board}, time) == true) return true;
  }
  return false;
}

std::optional<bool> ProgramCheck::hangs_for_certain(const Input& input, Seconds time) {
  Pace& pace = runner_.pace();
  const Workload workload = pace.workload_of(input);
  if (pace.certain_after(workload) > confirming_limit(pace, workload) + Seconds{1})
    runner_.measure_pace();
  const Seconds certain = pace.certain_after(workload);
  if (certain <= confirming_limit(pace, workload)) return is_hang(confirm(input));
  if (certain > time) return std::nullopt;
  return is_hang(runner_.run(input, certain).breakdown);
}

std::optional<Failure> ProgramCheck::judge(std::span<const Board> cases, const Run& run) {
  if (run.breakdown) return run.breakdown;
  if (run.answers.flaw) {
    const Failure flaw{.kind = FailureKind::output_format, .detail = *run.answers.flaw};
    if (!format_flaw_) format_flaw_ = {Input(cases.begin(), cases.end()), flaw};
    if (insists_on_format_) return flaw;
  }
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (std::optional<Failure> failure = wrong_answer(cases[index], run.answers.values[index])) {
      failure->case_index = index;
      return failure;
    }
  }
  return std::nullopt;
}

std::optional<Failure> ProgramCheck::wrong_answer(const Board& board, long long answer) {
  const int expected = oracle_.best(board).score;
  if (answer == expected) return std::nullopt;
  return Failure{.expected = Result{expected}, .actual = Result{answer}};
}

}  // namespace pincheck
