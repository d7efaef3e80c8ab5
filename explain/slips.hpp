#pragma once

#include "harness/subjects/faults/catalogue.hpp"

namespace pincheck {

// One way to break one rule. Where a program's wrong answers are exactly a slip's, a report can say
// what the program does instead, and draw it.
struct Slip {
  int situation = 0;
  // Follows the sentence on what should happen: "yours goes down".
  std::string instead;
  Fault fault;
};

std::span<const Slip> all_slips();

}  // namespace pincheck
