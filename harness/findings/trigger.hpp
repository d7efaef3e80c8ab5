// Tells two faults with the same pieces apart, and knows one fault by its different symptoms.
#pragma once

#include "harness/findings/cause.hpp"
#include "harness/findings/conditions.hpp"
#include "harness/subjects/subject.hpp"

namespace pincheck {

// What sets off a fault, going by one minimized failure.
struct Trigger {
  bool has_several_cases = false;
  int pieces = 0;
  int largest_size = 0;
  Conditions met;
  // Of those, the one that best predicts on which boards the subject fails. Where none does, the
  // kinds of its pieces.
  Conditions needed;
};

// A fault that has a finding, as it fails today.
struct KnownFault {
  std::string name;
  Cause cause;
  std::optional<Trigger> trigger;

  // Whether the other has all that this one needs. A line of source settles that. Without one the
  // triggers do, and without those the ingredients: a minimized input holds only what it needs.
  bool explains(const KnownFault& other) const;
};

inline bool are_one_fault(const KnownFault& one, const KnownFault& other) {
  return one.explains(other) || other.explains(one);
}

// Takes all that the failure meets to be needed.
Trigger trigger_as_seen(const Input& minimized, const Failure& failure);

// Runs the subject on some hundred small boards to find out, but on none that a known fault would
// spoil.
Trigger trigger_of(Subject& subject, const Input& minimized, const Failure& failure,
                   std::span<const KnownFault> known, const Deadline& deadline);

}  // namespace pincheck
