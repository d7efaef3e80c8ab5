#include "fuzz/target/extent.hpp"

#include <algorithm>
#include <sstream>

namespace pincheck::fuzz {

void Extent::add(const DecidingGame& best) {
  const int steps = best.measures[Measure::steps];
  sizes.set(best.game.board.size());
  longest_game = std::max(longest_game, steps);
  reach.add(best.game, best.walk, best.measures);
  for (const RuleEvent event : best.events) events.set(event.id);
  lengths.set(std::bit_width(0U + steps) - 1);
}

Extent& Extent::operator+=(const Extent& other) {
  sizes |= other.sizes;
  longest_game = std::max(longest_game, other.longest_game);
  reach += other.reach;
  events |= other.events;
  lengths |= other.lengths;
  return *this;
}

std::vector<int> Extent::size_list() const {
  std::vector<int> list;
  for (int size = 1; size <= max_encoded_size; ++size) {
    if (sizes[size]) list.push_back(size);
  }
  return list;
}

std::string words_of(const Extent& extent) {
  std::ostringstream words;
  words << extent.longest_game << ' ' << extent.sizes << ' ' << extent.reach << extent.events << ' '
        << extent.lengths;
  return words.str();
}

Extent extent_from(const std::string& text) {
  Extent extent;
  std::istringstream(text) >> extent.longest_game >> extent.sizes >> extent.reach >>
      extent.events >> extent.lengths;
  return extent;
}

}  // namespace pincheck::fuzz
