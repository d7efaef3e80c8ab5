#include "harness/subjects/process/meter.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "harness/subjects/hang_policy.hpp"

namespace pincheck {
namespace {

// Until there is evidence, a program is taken to be as slow as Python, or to be a plain solution.
constexpr Seconds guessed_time_for_a_step{0.3e-6};
constexpr int guessed_ticks_for_a_step = 4;

// Time overrules the count only where it is this many times greater, as when a program sleeps or
// leaves its work to a library. No load makes that much difference to processor time.
constexpr double gross_error = 5;

// Time is noisy, so it gets margins: for each start, and before it overrules the count.
constexpr Seconds time_margin{0.02};
constexpr Seconds overruling_margin{1};

// What a program that cannot count is taken to need for its start, until it has finished a run.
constexpr Seconds guessed_startup{0.15};

constexpr Seconds output_byte{0.1e-6};

std::uint64_t count_of(Seconds work, Seconds each) {
  constexpr double beyond_any_run = 1e18;
  return static_cast<std::uint64_t>(std::min(work / each, beyond_any_run));
}

}  // namespace

Reading read_meter(Exit& exit) {
  Reading reading{.time = exit.time,
                  .output_bytes = exit.output_bytes,
                  .has_run_out = exit.how == Exit::How::timed_out};
  const auto take = [&](std::string_view words) -> std::optional<std::uint64_t> {
    const std::size_t at = exit.errors.rfind(words);
    if (at == std::string::npos) return std::nullopt;
    const std::uint64_t number = std::strtoull(&exit.errors[at + words.size()], nullptr, 10);
    exit.errors.erase(at, exit.errors.find('\n', at + 1) - at + 1);
    return number;
  };
  reading.ticks = take("\npincheck: ticks ");
  reading.has_run_out |= take("\npincheck: out of ticks").has_value();
  return reading;
}

void read_observation(const std::string& text, Observation& observation) {
  constexpr std::array<std::string_view, 4> kinds{"count", "value", "index", "memory"};
  std::istringstream lines(text);
  std::string kind;
  int place = 0;
  for (long long value = 0; lines >> kind >> place >> value;) {
    if (kind == "constant") {
      observation.constants.insert(static_cast<int>(value));
    } else {
      const auto index = static_cast<int>(std::ranges::find(kinds, kind) - kinds.begin());
      long long& most = observation.quantities[{Quantity::Kind{index}, place}];
      most = std::max(most, value);
    }
  }
}

Meter::Meter(std::optional<CostModel> costs)
    : costs_(costs),
      timed_(guessed_time_for_a_step),
      counted_(guessed_ticks_for_a_step * costs.value_or(CostModel{}).tick) {}

Estimate Meter::estimate(const Workload& workload) const {
  if (!costs_) {
    Estimate timed = timed_.estimate(workload);
    if (timed.startup == Seconds{0}) timed.startup = guessed_startup;
    return timed;
  }
  const Estimate counted = counted_.estimate(workload);
  return {startup() + counted.startup, slowdown() * counted.work, slowdown() * counted.max_work,
          counted.is_guess};
}

Allowance Meter::allowance(const Workload& workload, const Limits& limits) const {
  const Seconds work = allowed_work(estimate(workload), limits);
  if (!costs_) return {.time = work, .output_bytes = count_of(work, output_byte)};
  // A loop inside a library and a wait for ever count no ticks, so time still sets a limit.
  const Seconds time =
      limits.is_patient
          ? std::max(work, std::min(certain_work(timed_.estimate(workload)), gross_error * work))
          : gross_error * work + overruling_margin;
  const Seconds counted = allowed_count(workload, limits);
  return {time, count_of(counted / slowdown(), costs_->tick), count_of(counted, output_byte)};
}

// Starting the process counts no ticks, so it earns none.
Seconds Meter::allowed_count(const Workload& workload, const Limits& limits) const {
  Estimate counted = estimate(workload);
  counted.startup -= startup();
  return allowed_work(counted, limits);
}

Seconds Meter::charge(const Workload& workload, const Limits& limits, const Reading& reading,
                      bool has_finished) {
  const Seconds time = reading.time + reading.output_bytes * output_byte;
  if (has_finished) timed_.learn(workload, time);
  if (!costs_) return time;
  const Estimate expected = estimate(workload);
  if (reading.has_run_out) return startup() + allowed_count(workload, limits);
  // Where a crash cuts the count short is not known.
  if (!has_finished) return expected.startup + std::min(expected.work, limits.work);

  const Seconds working = time - timed_.estimate({}).startup;
  const Seconds counted = !reading.ticks
                              ? working
                              : *reading.ticks * costs_->tick + reading.output_bytes * output_byte +
                                    workload[Expense::cells] * costs_->input_cell;
  counted_.learn(workload, counted);
  // Only the excess over the noise of a start says anything.
  total_time_ += std::max(working - startup() - time_margin, Seconds{0});
  total_counted_ += counted;
  return startup() + slowdown() * counted;
}

Seconds Meter::work_on_cases(Seconds charged, const Reading& reading) const {
  const Seconds timed = reading.time - timed_.estimate({}).startup;
  const bool is_overruled = timed > gross_error * charged + time_margin;
  return std::max(costs_ && !is_overruled ? charged - startup() : timed, Seconds{0});
}

Seconds Meter::startup() const {
  const Seconds timed = timed_.estimate({}).startup;
  const Seconds counted = costs_->start + counted_.estimate({}).startup;
  return timed > gross_error * counted + time_margin ? timed : costs_->start;
}

double Meter::slowdown() const {
  return total_time_ > gross_error * total_counted_ + overruling_margin
             ? total_time_ / total_counted_
             : 1;
}

}  // namespace pincheck
