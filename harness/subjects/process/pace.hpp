// How much work a program should need for some cases, going by the runs that it has finished.
#pragma once

#include "harness/subjects/process/workload.hpp"

namespace pincheck {

class Pace {
 public:
  // The guess holds until there is evidence.
  explicit Pace(Seconds guess_for_a_step);

  // From a run that finished.
  void learn(const Workload& workload, Seconds work);

  Estimate estimate(const Workload& workload) const;

 private:
  struct Rate {
    Seconds work{0};
    double steps = 0;
  };

  struct Price {
    // No run can have spent more on one expense than all its work, which bounds it from above.
    std::optional<Seconds> most;
    // The program has shown that it does pay about that much.
    bool is_paid = false;
  };

  Seconds for_steps(const Workload& workload) const;
  Seconds for_paid_expenses(const Workload& workload) const;

  Seconds guess_;
  // The least work of any run so far.
  std::optional<Seconds> startup_;
  int largest_size_ = 0;
  // By how much large boards have outrun all that the prices allow.
  double unexplained_factor_ = 1;
  Rate small_;
  Rate large_;
  std::array<Price, expense_count> prices_;
};

}  // namespace pincheck
