// Planted faults: the measure of the generators, the canaries of campaigns, and the suspects of a
// diagnosis. They live here and never behind a flag in an engine.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "harness/subjects/in_process.hpp"

namespace pincheck {

namespace faults {
struct Rules;
}

struct Fault {
  std::string name;
  // What is wrong, so that somebody with this fault could mend it.
  std::string description;
  // Called once for each session, so state made here lasts from case to case.
  std::function<void(faults::Rules&)> plant;
  // An unusual but correct solution, which must never be flagged.
  bool is_correct = false;

  InProcess subject(View view) const;
};

// Both at once, except where the second replaces the very decision that the first has changed.
Fault combined(const Fault& one, const Fault& other);

std::span<const Fault> fault_catalogue();

// Throws UsageError.
const Fault& fault_named(std::string_view name);

// The named fault, or the table engine if the name is empty.
InProcess subject_named(std::string_view fault_name, View view = View::every_start);

}  // namespace pincheck
