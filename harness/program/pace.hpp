// How long a program should take. A hang can only be told from slowness against the work that a
// correct, plain solution has to do, at the speed that this program has shown.
#pragma once

#include <span>

#include "board/board.hpp"
#include "engine/solver.hpp"
#include "support/time.hpp"

namespace pincheck {

struct Workload {
  // In steps of the ball, with reading counted in. Small and large boards go at different speeds.
  double small = 0;
  double large = 0;
  // Starts times cells: the cost of copying or clearing the board for each game, as some do.
  double sweeping = 0;

  Workload& operator+=(const Workload& other);
};

class Pace {
 public:
  Workload workload_of(std::span<const Board> cases);

  void set_startup(Seconds startup) { startup_ = startup; }
  Seconds startup() const { return startup_; }

  // From a run that finished.
  void learn(const Workload& workload, Seconds taken);

  // Without the start-up.
  Seconds expected(const Workload& workload) const;

  // Beyond this a hang is suspected: short, so that hangs are cheap while searching.
  Seconds suspicious_after(const Workload& workload) const;

  // Beyond this a hang is certain, even of a program that wastes time in every known way.
  Seconds certain_after(const Workload& workload) const;

 private:
  struct Rate {
    double seconds = 0;
    double work = 0;
  };

  double small_rate() const { return small_.seconds / small_.work; }
  double large_rate() const {
    return large_.work > 0 ? large_.seconds / large_.work : small_rate();
  }

  engine::Solver solver_;
  Outcomes outcomes_;
  Seconds startup_{0};
  // Until there is evidence, the program is taken to be as slow as Python.
  Rate small_{.seconds = 0.0003, .work = 1000};
  Rate large_;
  // No run can have spent more on sweeping than all its time, which bounds the cost from above.
  double max_sweeping_rate_ = 1e-6;
};

}  // namespace pincheck
