#include "harness/search/records.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace pincheck {
namespace {

// A promise is the logarithm of the gain, within these bounds. Each try takes a share of it.
constexpr double least_promise = 0.02;
constexpr double most_promise = 1;
constexpr double kept_after_a_try = 0.9;

int class_of(const Board& board) { return board.size() > max_size_of_a_model ? 1 : 0; }

template <typename Value>
bool beat(Records::Record<Value>& record, Value value, const Records::Holder& board) {
  if (!board || (record.board && value <= record.value)) return false;
  record = {value, board};
  return true;
}

}  // namespace

void Records::offer(const Board& board, const Observation& seen, std::size_t memory_bytes) {
  const auto holder = std::make_shared<const Board>(board);
  beat(most_memory_, memory_bytes, holder);
  double gain = beat(slowest_, seen.work, holder) ? 1 : 0;
  for (const auto& [quantity, value] : seen.quantities) {
    Record<long long>& record = quantities_[class_of(board)][quantity];
    const long long old = record.value;
    if (beat(record, value, holder)) gain = std::max(gain, (value + 1.0) / (old + 1.0));
  }
  if (gain > 0) add_holder(holder, std::min(std::log2(gain), most_promise));
}

void Records::note_sums(const Observation& alone, const Observation& together) {
  for (const auto& [quantity, value] : alone.quantities) {
    const auto later = together.quantities.find(quantity);
    if (quantity.kind != Quantity::Kind::count && later != together.quantities.end() &&
        2 * later->second > 3 * value)
      sums_.insert(quantity);
  }
}

std::vector<Records::Holder> Records::holders_of_sums() const {
  std::vector<Holder> holders;
  for (const auto& [quantity, record] : quantities_[1]) {
    if (sums_.contains(quantity)) holders.push_back(record.board);
  }
  return holders;
}

Records::Holder Records::next_parent(bool is_large, Random& random) {
  double total = 0;
  for (const Holder& holder : holders(is_large)) total += least_promise + promises_[holder];
  constexpr int steps = 1 << 20;
  double roll = total * random.below(steps) / steps;
  for (const Holder& holder : holders(is_large)) {
    double& promise = promises_[holder];
    roll -= least_promise + promise;
    if (roll >= 0) continue;
    promise *= kept_after_a_try;
    return holder;
  }
  return nullptr;
}

Records& Records::operator+=(const Records& other) {
  beat(most_memory_, other.most_memory_.value, other.most_memory_.board);
  beat(slowest_, other.slowest_.value, other.slowest_.board);
  beat(expected_slowest_, other.expected_slowest_.value, other.expected_slowest_.board);
  sums_.insert(other.sums_.begin(), other.sums_.end());
  for (std::size_t size_class = 0; size_class < quantities_.size(); ++size_class) {
    for (const auto& [quantity, record] : other.quantities_[size_class])
      beat(quantities_[size_class][quantity], record.value, record.board);
    for (const Holder& holder : other.holders_[size_class])
      add_holder(holder, other.promises_.at(holder));
  }
  return *this;
}

void Records::expect(const Board& board, Seconds work) {
  const auto holder = std::make_shared<const Board>(board);
  if (beat(expected_slowest_, work, holder)) add_holder(holder, 0);
}

int Records::edges() const {
  std::set<int> places;
  for (const auto& of_a_size : quantities_) {
    for (const auto& [quantity, record] : of_a_size) {
      if (quantity.kind == Quantity::Kind::count) places.insert(quantity.place);
    }
  }
  return static_cast<int>(places.size());
}

int Records::features() const {
  int features = 0;
  for (const auto& of_a_size : quantities_) {
    for (const auto& [quantity, record] : of_a_size)
      features += static_cast<int>(std::bit_width(static_cast<std::uint64_t>(record.value)));
  }
  return features;
}

// Those that have lost their last record go.
void Records::add_holder(const Holder& latest, double promise) {
  std::set<Holder> holding{slowest_.board, expected_slowest_.board};
  for (const auto& [quantity, record] : quantities_[class_of(*latest)])
    holding.insert(record.board);
  std::vector<Holder>& holders = holders_[class_of(*latest)];
  std::erase(holders, latest);
  holders.push_back(latest);
  promises_[latest] = promise;
  std::erase_if(holders, [&](const Holder& holder) {
    return !holding.contains(holder) && promises_.erase(holder) > 0;
  });
}

}  // namespace pincheck
