#include "harness/program/pace.hpp"

#include <algorithm>

namespace pincheck {
namespace {

constexpr int max_small_size = 24;

// In steps.
constexpr double cost_of_a_case = 300;
constexpr double cost_of_a_cell = 15;
constexpr double cost_of_a_start = 4;

// A rate from less than this is mostly noise.
constexpr double min_large_work = 500'000;

}  // namespace

Workload& Workload::operator+=(const Workload& other) {
  small += other.small;
  large += other.large;
  sweeping += other.sweeping;
  return *this;
}

Workload Pace::workload_of(std::span<const Board> cases) {
  Workload total;
  for (const Board& board : cases) {
    solver_.play_all(board, outcomes_);
    long long steps = 0;
    long long starts = 0;
    for (int slot = 0; slot < 4 * board.cell_count(); ++slot) {
      if (board.tiles()[slot / 4] != Tile::empty) continue;
      steps += outcomes_.entries()[slot].steps;
      ++starts;
    }
    (board.size() <= max_small_size ? total.small : total.large) +=
        steps + cost_of_a_case + cost_of_a_cell * board.cell_count() + cost_of_a_start * starts;
    total.sweeping += static_cast<double>(starts) * board.cell_count();
  }
  return total;
}

void Pace::learn(const Workload& workload, Seconds taken) {
  const double seconds = std::max(taken - startup_, taken / 4).count();
  max_sweeping_rate_ =
      std::min(max_sweeping_rate_, taken.count() / std::max(1.0, workload.sweeping));
  const double work = workload.small + workload.large;
  const bool is_large = workload.large > workload.small;
  // A run that is nearly all start-up says nothing about speed, unless it shows more speed.
  if (is_large ? work < min_large_work
               : taken < 2 * startup_ && seconds > expected(workload).count())
    return;
  Rate& rate = is_large ? large_ : small_;
  rate.seconds += seconds;
  rate.work += work;
}

Seconds Pace::expected(const Workload& workload) const {
  return Seconds{workload.small * small_rate() + workload.large * large_rate()};
}

Seconds Pace::suspicious_after(const Workload& workload) const {
  return Seconds{0.03} + 4 * startup_ + 6 * expected(workload);
}

Seconds Pace::certain_after(const Workload& workload) const {
  const double rate = std::max(small_rate(), large_rate());
  return Seconds{0.7 + 20 * rate * (workload.small + workload.large) +
                 5 * max_sweeping_rate_ * workload.sweeping} +
         10 * startup_;
}

}  // namespace pincheck
