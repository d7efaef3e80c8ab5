// How long a program should take. A hang can only be told from slowness against the work that a
// correct, plain solution has to do, at the speed that this program has shown.
#pragma once

#include "harness/subjects/subject.hpp"

namespace pincheck {

struct Workload {
  // In steps of the ball, with reading counted in. Small and large boards go at different speeds.
  double small = 0;
  double large = 0;
  // Starts times cells: the cost of copying or clearing the board for each game, as some do.
  double clearing = 0;
};

// The table engine counts the steps, unless it is the subject: then only the cells count.
Workload workload_of(std::span<const Board> cases, const Traits& subject);

// Fills in when a hang is suspected and when it is certain.
Estimate with_time_limits(Estimate estimate);

class Pace {
 public:
  // From a run that finished.
  void learn(const Workload& workload, Seconds taken);

  Estimate estimate(const Workload& workload) const;

 private:
  struct Rate {
    Seconds time{0};
    double steps = 0;
  };

  // The quickest run so far.
  std::optional<Seconds> startup_;
  // Until there is evidence, the program is taken to be as slow as Python.
  Rate small_{Seconds{0.0003}, 1000};
  Rate large_;
  // No run can have spent more on clearing than all its time, which bounds the cost from above.
  Seconds max_clearing_rate_{1e-6};
};

}  // namespace pincheck
