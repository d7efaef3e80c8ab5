#include "harness/search/costs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/search/oracle.hpp"
#include "harness/subjects/hang_policy.hpp"
#include "harness/subjects/process/meter.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// Of one run on one board.
struct Cost {
  Verdict ending;
  Observation seen;
  // These two are counted, and so the same on any machine and under any load.
  double branches = 0;
  double heap_and_stack = 0;
  // These two are the system's, and also see libraries and static arrays.
  double cpu_seconds = 0;
  double bytes_in_use = 0;
};

Cost cost_of(Subject& subject, const Board& board, Limits limits) {
  Cost cost;
  limits.observation = &cost.seen;
  limits.is_terse = true;
  const Run run = subject.run({&board, 1}, limits);
  cost.ending = run.ending;
  for (const auto& [quantity, value] : cost.seen.quantities) {
    if (quantity.kind == Quantity::Kind::count) cost.branches += static_cast<double>(value);
    if (quantity.kind == Quantity::Kind::memory) cost.heap_and_stack += static_cast<double>(value);
  }
  cost.cpu_seconds = run.cpu.count();
  cost.bytes_in_use = static_cast<double>(run.memory_bytes);
  return cost;
}

struct CostLimit {
  FailureKind kind;
  double Cost::*figure;
  // A smaller excess is nothing to anybody, like a table that is set up once.
  double margin;
  // Noise alone never makes that much of a difference. It is 1 for a figure that has none.
  double least_factor;

  bool is_noisy() const { return least_factor > 1; }
};

constexpr CostLimit on_branches{FailureKind::slower, &Cost::branches, 250'000, 1};
constexpr CostLimit on_time{FailureKind::slower, &Cost::cpu_seconds, 0.01, 5};
constexpr std::array cost_limits{
    on_branches, CostLimit{FailureKind::more_memory, &Cost::heap_and_stack, 4 * megabyte, 1},
    on_time, CostLimit{FailureKind::more_memory, &Cost::bytes_in_use, 8 * megabyte, 2}};

// A noisy figure must be too high in each of so many runs.
constexpr int runs_against_noise = 3;

// The engine is stopped at this many times what it is allowed.
constexpr int overrun = 2;

Sentence excess_in_words(const CostLimit& limit, const Cost& now, const Cost& before) {
  if (limit.kind == FailureKind::more_memory) {
    return say("cost.memory", in_megabytes(static_cast<std::size_t>(now.*limit.figure)),
               in_megabytes(static_cast<std::size_t>(before.*limit.figure)));
  }
  Sentence times(fmt::format("{:.1f}", now.*limit.figure / before.*limit.figure));
  if (!is_pass(now.ending)) times = say("speed.more-than", times);
  return say(limit.is_noisy() ? "cost.time" : "cost.work", times);
}

class CostComparison : public Decorator {
 public:
  CostComparison(std::shared_ptr<Subject> engine, std::shared_ptr<Subject> baseline, double factor)
      : Decorator(*engine),
        engine_(std::move(engine)),
        baseline_(std::move(baseline)),
        factor_(factor) {}

  Run run(std::span<const Board> cases, const Limits& limits) override {
    Run run;
    const Timer work(limits.work, work_clock());
    for (const Board& board : cases) {
      Limits own = limits;
      own.work = work.left();
      Answer answer{fast_answer(board).score};
      run.ending = work.expired() ? out_of_time() : compare_on(board, own, answer);
      if (Failure* failure = std::get_if<Failure>(&run.ending))
        failure->case_index = run.answers.size();
      if (!is_pass(run.ending)) break;
      run.answers.push_back(answer);
    }
    return run;
  }

  Estimate estimate(std::span<const Board> cases) override {
    const Estimate one = engine_->estimate(cases);
    const Seconds starts = one.startup * cases.size();
    return {one.startup, 2 * (starts + one.work), 2 * (starts + one.max_work), one.is_guess};
  }

  std::unique_ptr<Subject> fork() override {
    std::shared_ptr<Subject> engine = engine_->fork();
    std::shared_ptr<Subject> baseline = baseline_->fork();
    if (!engine || !baseline) return nullptr;
    return std::make_unique<CostComparison>(engine, baseline, factor_);
  }

  void join(Subject& forked) override {
    engine_->join(*static_cast<CostComparison&>(forked).engine_);
    baseline_->join(*static_cast<CostComparison&>(forked).baseline_);
  }

 private:
  double allowed(const CostLimit& limit, const Cost& before) const {
    return std::max(factor_, limit.least_factor) * before.*limit.figure + limit.margin;
  }

  // The baseline goes first, since it says how long the engine may take.
  std::pair<Cost, Cost> measure(const Board& board, Limits limits) {
    const Timer work(forever, baseline_->work_clock());
    Cost before = cost_of(*baseline_, board, limits);
    charge(work.elapsed());
    if (!is_pass(before.ending)) return {Cost{}, std::move(before)};
    limits.is_patient = true;
    limits.work = overrun * (allowed(on_branches, before) * observed_costs.tick +
                             Seconds{allowed(on_time, before)});
    return {cost_of(*engine_, board, limits), std::move(before)};
  }

  bool exceeds(const CostLimit& limit, const std::pair<Cost, Cost>& costs) const {
    return costs.first.*limit.figure > allowed(limit, costs.second);
  }

  Verdict compare_on(const Board& board, const Limits& limits, Answer& answer) {
    const std::pair<Cost, Cost> costs = measure(board, limits);
    const auto& [now, before] = costs;
    if (std::holds_alternative<Inconclusive>(before.ending)) return before.ending;
    for (const CostLimit& limit : cost_limits) {
      bool is_exceeded = exceeds(limit, costs);
      for (int runs = 1; is_exceeded && limit.is_noisy() && runs < runs_against_noise; ++runs)
        is_exceeded = exceeds(limit, measure(board, limits));
      if (is_exceeded)
        return Failure{.kind = limit.kind, .detail = excess_in_words(limit, now, before)};
    }
    if (!is_pass(now.ending) || !is_pass(before.ending)) answer.excuse = Excuse::discarded;
    if (std::holds_alternative<Inconclusive>(now.ending)) return now.ending;
    if (limits.observation != nullptr && answer.excuse == Excuse::none) {
      constexpr double steps_to_failing = 1000;
      *limits.observation = now.seen;
      limits.observation->quantities[{Quantity::Kind::value, -1}] =
          static_cast<long long>(steps_to_failing * now.branches / allowed(on_branches, before));
    }
    return Pass{};
  }

  std::shared_ptr<Subject> engine_;
  std::shared_ptr<Subject> baseline_;
  double factor_;
};

}  // namespace

std::shared_ptr<Subject> comparing_costs(std::shared_ptr<Subject> engine,
                                         std::shared_ptr<Subject> baseline, double max_slowdown) {
  return std::make_shared<CostComparison>(std::move(engine), std::move(baseline), max_slowdown);
}

}  // namespace pincheck
