#include "harness/search/sources/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/generators/enumeration.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// A nearly empty board costs the reference about this many steps: 4N² games of N steps and more.
long double steps_per_board(int size) { return 4.0L * size * size * (size + 1); }

// About a week of one core.
constexpr long double max_steps = 5e13L;

std::string describe_count(long double count) {
  if (!std::isfinite(count)) return "more than 10^4900";
  if (count < 1e18L) return grouped(static_cast<std::uint64_t>(count));
  return fmt::format("about {:.1e}", count);
}

}  // namespace

std::uint64_t sweep_length(int size, int max_pieces) {
  const long double count = count_boards_up_to(size, max_pieces);
  if (count * steps_per_board(size) > max_steps) {
    throw UsageError(
        fmt::format("a sweep of {0}×{0} with up to {1} would be {2} boards, which is too many; "
                    "lower --size or --pieces",
                    size, counted(max_pieces, "piece"), describe_count(count)));
  }
  return static_cast<std::uint64_t>(count);
}

Draw every_board(int size, int max_pieces) {
  return [boards = Enumeration(size, 0, max_pieces)]() mutable {
    Input next;
    if (boards.is_done()) return next;
    next.push_back(boards.board());
    boards.advance();
    return next;
  };
}

Source sweep(int size, int max_pieces) {
  return batches_of(
      fmt::format("all {0}×{0} boards of up to {1}", size, counted(max_pieces, "piece")),
      every_board(size, max_pieces), {.effort = INT64_MAX});
}

}  // namespace pincheck
