// The rule that applies in each situation.
#pragma once

#include <bitset>

#include "harness/generators/games/walk.hpp"
#include "harness/subjects/faults/catalogue.hpp"

namespace pincheck {

struct Situation {
  // The rule's name in reports. Several situations may share one.
  std::string rule;
  // The family of rules, for a list of those that hold: "the walls".
  Sentence topic;
  // What should happen, without a full stop.
  Sentence should;
};

std::span<const Situation> all_situations();

// Whether the name stands for several rules, as "wall" does for the four walls.
inline bool is_family(std::string_view rule) {
  return rule.starts_with("block") || rule == "way-back" || rule == "wall" || rule == "wormhole";
}

using Situations = std::bitset<situation::count>;

// What a subject gets wrong, as far as that is known.
struct Mistake {
  int situation = 0;
  // What it does instead, if that accounts for every reply in which no other mistake has a part.
  const Fault* slip = nullptr;
};

// "At block 4, a ball heading right should go up; yours goes down."
Sentence describe(const Mistake& mistake);

}  // namespace pincheck
