#pragma once

#include <algorithm>
#include <bitset>

#include "fuzz/target/encoding.hpp"

namespace pincheck::fuzz {

// How far the boards that passed have reached.
struct Extent {
  std::bitset<max_encoded_size + 1> sizes;
  // In steps, of the games that decided an answer.
  int longest_game = 0;

  Extent& operator+=(const Extent& other) {
    sizes |= other.sizes;
    longest_game = std::max(longest_game, other.longest_game);
    return *this;
  }

  std::vector<int> size_list() const {
    std::vector<int> list;
    for (int size = 1; size <= max_encoded_size; ++size) {
      if (sizes[size]) list.push_back(size);
    }
    return list;
  }
};

}  // namespace pincheck::fuzz
