#include "harness/search/history.hpp"

#include "harness/search/check.hpp"

namespace pincheck {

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
