#pragma once

#include <algorithm>
#include <bitset>

#include "fuzz/target/encoding.hpp"
#include "harness/generators/games/reach.hpp"

namespace pincheck::fuzz {

// How far the boards that passed have reached.
struct Extent {
  std::bitset<max_encoded_size + 1> sizes;
  // In steps, of the games that decided an answer.
  int longest_game = 0;
  // Among the judge's boards.
  Reach reach;

  static Extent of(const Reach& reach) {
    Extent extent{.longest_game = reach.most(Measure::steps), .reach = reach};
    for (const int size : reach.sizes()) extent.sizes.set(size);
    return extent;
  }

  void add(const Game& best, const Walk& walk, const Measures& measures) {
    sizes.set(best.board.size());
    longest_game = std::max(longest_game, measures[Measure::steps]);
    reach.add(best, walk, measures);
  }

  Extent& operator+=(const Extent& other) {
    sizes |= other.sizes;
    longest_game = std::max(longest_game, other.longest_game);
    reach += other.reach;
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
