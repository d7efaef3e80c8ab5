#include "harness/search/records.hpp"

namespace pincheck {
namespace {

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
  bool is_new = beat(slowest_, seen.work, holder);
  for (const auto& [quantity, value] : seen.quantities)
    is_new |= beat(quantities_[class_of(board)][quantity], value, holder);
  if (is_new) add_holder(holder);
}

Records& Records::operator+=(const Records& other) {
  beat(most_memory_, other.most_memory_.value, other.most_memory_.board);
  beat(slowest_, other.slowest_.value, other.slowest_.board);
  beat(expected_slowest_, other.expected_slowest_.value, other.expected_slowest_.board);
  for (std::size_t size_class = 0; size_class < quantities_.size(); ++size_class) {
    for (const auto& [quantity, record] : other.quantities_[size_class])
      beat(quantities_[size_class][quantity], record.value, record.board);
    for (const Holder& holder : other.holders_[size_class]) add_holder(holder);
  }
  return *this;
}

void Records::expect(const Board& board, Seconds work) {
  const auto holder = std::make_shared<const Board>(board);
  if (beat(expected_slowest_, work, holder)) add_holder(holder);
}

// Those that have lost their last record go.
void Records::add_holder(const Holder& latest) {
  std::set<Holder> holding{slowest_.board, expected_slowest_.board};
  for (const auto& [quantity, record] : quantities_[class_of(*latest)])
    holding.insert(record.board);
  std::vector<Holder>& holders = holders_[class_of(*latest)];
  std::erase(holders, latest);
  holders.push_back(latest);
  std::erase_if(holders, [&](const Holder& holder) { return !holding.contains(holder); });
}

}  // namespace pincheck
