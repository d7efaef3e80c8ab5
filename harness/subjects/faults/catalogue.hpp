// Planted faults: the measure of the generators, the canaries of campaigns, and the suspects of an
// explanation. They live here and never behind a flag in an engine.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "harness/subjects/faults/situation.hpp"
#include "harness/subjects/in_process.hpp"

namespace pincheck {

namespace faults {
struct Rules;
}

struct Fault {
  // Empty for a variant that only serves to explain a failure.
  std::string name;
  // Called once for each session, so state made here lasts from case to case.
  std::function<void(faults::Rules&)> plant;
  // A fault that breaks the rules in just one situation is a slip. Where a program's wrong answers
  // are exactly a slip's, a report can say what it does instead: "yours goes down".
  std::optional<int> situation;
  Sentence instead = say("slip.described", say("fault." + name));
  // What is wrong, so that somebody with this fault could mend it.
  Sentence description = say("fault." + name);
  // An unusual but correct solution, which must never be flagged.
  bool is_correct = false;

  InProcess subject(View view) const;
};

// Both at once, except where the second replaces the very decision that the first has changed.
Fault combined(const Fault& one, const Fault& other);

// The catalogue is those that have a name, which come first.
std::span<const Fault> all_faults();
std::span<const Fault> fault_catalogue();

// Throws UsageError.
const Fault& fault_named(std::string_view name);

// The named fault, or the table engine if the name is empty.
InProcess subject_named(std::string_view fault_name, View view = View::every_start);

}  // namespace pincheck
