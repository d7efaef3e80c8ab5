#pragma once

#include "harness/findings/finding.hpp"
#include "harness/subjects/in_process.hpp"

namespace pincheck {

// Tells by experiments whether other inputs fail by the fault of a minimized one. In doubt they do
// not.
class FaultComparison {
 public:
  // A slow subject gets up to `most_work` for the threshold of each input.
  FaultComparison(Subject& subject, FailingInput smaller, Seconds most_work,
                  const Deadline& deadline);

  // A catalogued fault gives the subject's very replies to both. That will do for any input.
  bool is_foretold(const FailingInput& one);
  // Whether one threshold tells the failures from the passes around both inputs.
  bool shares_its_threshold(const FailingInput& one);
  // For one that has been shrunk.
  bool is_the_same(const FailingInput& one);

 private:
  Subject& subject_;
  FailingInput smaller_;
  Seconds work_;
  Deadline deadline_;
  // The catalogued faults that are just like the subject around the smaller input.
  std::vector<InProcess> models_;
};

}  // namespace pincheck
