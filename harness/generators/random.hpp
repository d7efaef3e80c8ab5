#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <utility>

#include "support/hash.hpp"

namespace pincheck {

// SplitMix64, with its own distributions: the standard ones differ between libraries, and one seed
// must give the same boards everywhere. For the same reason, never draw twice among the arguments
// of one call; their order is up to the compiler. Braces are safe.
class Random {
 public:
  // Each stream of a seed is independent of the others.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(scramble(scramble(seed) + stream)) {}

  std::uint64_t bits() { return scramble(state_ += 0x9E37'79B9'7F4A'7C15); }

  // From 0 to count − 1.
  int below(std::size_t count) { return static_cast<int>((bits() >> 32) * count >> 32); }

  // Both ends included.
  int between(int low, int high) { return low + below(high - low + 1); }

  bool percent(int chance) { return below(100) < chance; }

  template <typename Range>
  auto pick(const Range& choices) {
    return *std::next(std::begin(choices), below(std::size(choices)));
  }

  template <typename Value>
  Value pick(std::initializer_list<Value> choices) {
    return choices.begin()[below(choices.size())];
  }

  template <typename Range>
  void shuffle(Range& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace pincheck
