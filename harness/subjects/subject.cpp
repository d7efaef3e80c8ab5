#include "harness/subjects/subject.hpp"

namespace pincheck {

Seconds Limits::time_for(const Estimate& estimate) const {
  return std::min(time, is_patient ? estimate.certain : estimate.suspicious);
}

Verdict Limits::timed_out(const Estimate& estimate) const {
  const Seconds waited = time_for(estimate);
  const std::string detail = "was still running after " + describe(waited);
  if (waited < estimate.suspicious) return Inconclusive{detail, true};
  return Failure{.kind = FailureKind::endless_loop,
                 .detail = detail + ", far longer than its own pace explains",
                 .is_suspicion = waited < estimate.certain};
}

std::size_t cells_in(std::span<const Board> cases) {
  std::size_t cells = 0;
  for (const Board& board : cases) cells += board.cell_count();
  return cells;
}

}  // namespace pincheck
