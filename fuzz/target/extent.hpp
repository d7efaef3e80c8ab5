#pragma once

#include <bit>
#include <bitset>

#include "fuzz/target/encoding.hpp"
#include "fuzz/target/feedback.hpp"
#include "harness/generators/games/reach.hpp"

namespace pincheck::fuzz {

// How far the boards that passed have reached, by the games that decided their answers.
struct Extent {
  std::bitset<max_encoded_size + 1> sizes;
  // In steps.
  int longest_game = 0;
  // Among the judge's boards.
  Reach reach;
  std::bitset<rule_event_count> events;
  // A bit for each power of two, which stands for the lengths from there to the next.
  std::bitset<std::bit_width(0U + step_bound(max_encoded_size))> lengths;

  void add(const DecidingGame& best);
  Extent& operator+=(const Extent& other);

  std::vector<int> size_list() const;
};

// As words on one line. Targets report this form and campaigns store it, so it can only grow at its
// end. What is missing there was not reached.
std::string words_of(const Extent& extent);
Extent extent_from(const std::string& text);

}  // namespace pincheck::fuzz
