// Finds the planted faults that would have given just the replies which a subject has given.
#pragma once

#include "harness/findings/finding.hpp"
#include "harness/subjects/faults/catalogue.hpp"

namespace pincheck {

// What a subject made of some cases in one run.
struct SeenRun {
  Input cases;
  // To the first of them.
  std::vector<long long> given;
  bool has_broken_down = false;
};

// Keeps every run of a subject.
class Recorder : public Decorator {
 public:
  using Decorator::Decorator;

  Run run(std::span<const Board> cases, const Limits& limits) override;

  std::vector<SeenRun> runs;
};

// Keeps those of the faults that agree with the run.
void keep_the_like(std::vector<const Fault*>& faults, const SeenRun& run,
                   const Deadline& deadline = {});

std::vector<const Fault*> wrong_ones_of(std::span<const Fault> faults);

// If a catalogued fault agrees with all runs so far, and on the finding's input: "behaves like: ...
// (agrees on 2,000 of 2,000 boards)". Nothing is claimed if the deadline cuts that short.
std::optional<Sentence> diagnose(Recorder& subject, const Finding& finding,
                                 const Deadline& deadline);

}  // namespace pincheck
