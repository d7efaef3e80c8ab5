#include "harness/search/sources/source.hpp"

#include <algorithm>
#include <memory>

#include "harness/generators/enumeration.hpp"

namespace pincheck {
namespace {

// A first batch is small, so that a hang in it is cheap.
constexpr std::size_t first_batch_size = 16;
constexpr std::size_t max_batch_size = 4000;
constexpr std::size_t max_batch_cells = 500'000;

// How much of the time for a case goes to one that cannot be finished in it.
constexpr double share_for_a_beginning = 1.0 / 8;

Task task_for(Input cases, const CheckOptions& options, Seconds expected_time) {
  const std::uint64_t boards = cases.size();
  const auto run = [shared = std::make_shared<Input>(std::move(cases)), options](
                       Subject& subject, const Deadline& deadline) {
    Checked checked = check(subject, *shared, options.until(deadline));
    // The cases are moved, so that what a Batching says of them stays valid.
    return TaskResult{checked, is_pass(checked.verdict) ? Input{} : std::move(*shared), options};
  };
  return {run, boards, expected_time};
}

class Batches {
 public:
  Batches(Draw draw, CheckOptions options, std::size_t size)
      : draw_(std::move(draw)), options_(std::move(options)), size_(size) {}

  std::optional<Task> operator()(const Turn& turn) {
    Input cases;
    Estimate total;
    for (std::size_t cells = 0; cases.size() < std::min<std::uint64_t>(size_, turn.boards) &&
                                cells < max_batch_cells &&
                                (cases.empty() || total.work < turn.time);) {
      Input drawn = waiting_.empty() ? draw_() : std::exchange(waiting_, {});
      if (drawn.empty()) break;
      if (drawn.size() > turn.boards - cases.size())
        drawn.erase(drawn.begin() + (turn.boards - cases.size()), drawn.end());
      const Estimate estimate = turn.subject.estimate(drawn);
      const bool is_too_dear = estimate.work > turn.max_time_for_a_case;
      if (is_too_dear && cases.empty()) return beginning_of(std::move(drawn), estimate, turn);
      // A turn with no limit is for getting a board compared, and not for a dear one on top.
      if (is_too_dear ||
          (turn.max_time_for_a_case == forever && !cases.empty() && estimate.work > turn.time)) {
        waiting_ = std::move(drawn);
        break;
      }
      total = {estimate.startup, total.work + estimate.work};
      cells += cells_in(drawn);
      std::ranges::move(drawn, std::back_inserter(cases));
    }
    if (cases.empty()) return std::nullopt;
    if (size_ > 1) size_ = std::min(first_batch_size * size_, max_batch_size);
    CheckOptions options = options_;
    if (options.doubts_time_outs) {
      options.limits.is_patient = true;
      // Sanitizers slow down the library most of all, and that counts no ticks.
      options.limits.work = options.limits.time = total.startup + 2 * turn.max_time_for_a_case;
    }
    return task_for(std::move(cases), options, total.startup + total.work);
  }

 private:
  Task beginning_of(Input cases, const Estimate& estimate, const Turn& turn) const {
    CheckOptions briefly = options_;
    briefly.limits.work = estimate.startup + turn.max_time_for_a_case * share_for_a_beginning;
    return task_for(std::move(cases), briefly, briefly.limits.work);
  }

  Draw draw_;
  CheckOptions options_;
  std::size_t size_;
  Input waiting_;
};

}  // namespace

Draw every_board(int size, int max_pieces) {
  return [boards = Enumeration(size, 0, max_pieces)]() mutable {
    Input next;
    if (boards.is_done()) return next;
    next.push_back(boards.board());
    boards.advance();
    return next;
  };
}

Source batches_of(std::string name, Draw draw, CheckOptions options) {
  return {std::move(name), Batches(std::move(draw), std::move(options), first_batch_size)};
}

Source each_of(std::string name, Draw draw, CheckOptions options) {
  return {std::move(name), Batches(std::move(draw), std::move(options), 1)};
}

Source just(std::string name, Input cases, CheckOptions options) {
  return each_of(
      std::move(name), [left = std::move(cases)]() mutable { return std::exchange(left, {}); },
      std::move(options));
}

}  // namespace pincheck
