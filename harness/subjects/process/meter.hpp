// Measures a program's work. One that we built counts its own ticks (solutions/runtime), which come
// out the same on any machine; of any other there is only the processor time. Printing is work too.
//
// A counting program stops after PINCHECK_MAX_TICKS. Its last words on standard error are
// "pincheck: ticks COUNT" or "pincheck: out of ticks". If PINCHECK_OBSERVATION names a file, it
// writes there a line "KIND PLACE VALUE" for each of its quantities, and "constant 0 VALUE" for
// each constant that it compared something with.
#pragma once

#include "harness/subjects/process/pace.hpp"
#include "support/process.hpp"

namespace pincheck {

// What things take on an ordinary machine, which turns counts into seconds of work.
struct CostModel {
  Seconds start{0};
  Seconds tick{0};
  // The library that reads counts no ticks.
  Seconds input_cell{0};
};

// Of C or C++ under runtime/observe.c.
inline constexpr CostModel observed_costs{
    .start = Seconds{0.002}, .tick = Seconds{12e-9}, .input_cell = Seconds{80e-9}};

// Where a run is stopped: at whichever comes first.
struct Allowance {
  Seconds time = forever;
  std::uint64_t ticks = INT64_MAX;
  std::uint64_t output_bytes = INT64_MAX;
};

// What a run was seen to use.
struct Reading {
  Seconds time{0};
  std::optional<std::uint64_t> ticks;
  std::uint64_t output_bytes = 0;
  bool has_run_out = false;
};

// Takes the counter's words out of the error output.
Reading read_meter(Exit& exit);

// Adds the lines of an observation's file.
void read_observation(const std::string& text, Observation& observation);

class Meter {
 public:
  // No cost model for a program that does not count.
  explicit Meter(std::optional<CostModel> costs);

  Estimate estimate(const Workload& workload) const;
  Allowance allowance(const Workload& workload, const Limits& limits) const;

  // The work that the run did. One that finished also teaches the program's pace.
  Seconds charge(const Workload& workload, const Limits& limits, const Reading& reading,
                 bool has_finished);

  // The part of a run's charge that went to its cases. Time overrules a count that it far exceeds.
  Seconds work_on_cases(Seconds charged, const Reading& reading) const;

 private:
  Seconds allowed_count(const Workload& workload, const Limits& limits) const;
  Seconds startup() const;
  double slowdown() const;

  std::optional<CostModel> costs_;
  Pace timed_;
  Pace counted_;
  // Of the runs that were long enough to compare the two.
  Seconds total_time_{0};
  Seconds total_counted_{0};
};

}  // namespace pincheck
