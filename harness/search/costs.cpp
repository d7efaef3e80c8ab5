#include "harness/search/costs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/generators/edits.hpp"
#include "harness/search/oracle.hpp"
#include "harness/subjects/hang_policy.hpp"
#include "harness/subjects/process/meter.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// Of one run.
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

Cost cost_of(Subject& subject, const Input& cases, Limits limits) {
  Cost cost;
  limits.observation = &cost.seen;
  limits.is_terse = true;
  const Run run = subject.run(cases, limits);
  cost.ending = run.ending;
  for (const auto& [quantity, value] : cost.seen.quantities) {
    if (quantity.kind == Quantity::Kind::count) cost.branches += static_cast<double>(value);
    if (quantity.kind == Quantity::Kind::memory) cost.heap_and_stack += static_cast<double>(value);
  }
  cost.cpu_seconds = run.cpu.count();
  cost.bytes_in_use = static_cast<double>(run.memory_bytes);
  return cost;
}

// The engine's and the baseline's.
using Costs = std::pair<Cost, Cost>;

// One call would be lost in the start of its process, and copies of a board in a cache.
Input all_images_of(const Board& board) {
  Input images;
  for (const Symmetry& symmetry : all_symmetries) images.emplace_back(symmetry(board.grid()));
  return images;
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
constexpr std::array limits_while_observed{
    on_branches, CostLimit{FailureKind::more_memory, &Cost::heap_and_stack, 4 * megabyte, 1},
    CostLimit{FailureKind::more_memory, &Cost::bytes_in_use, 8 * megabyte, 2}};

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

// Each build of the engine, and of the baseline.
constexpr int runs_for_a_board = 4;

std::optional<CostedBuilds> forks_of(const CostedBuilds& builds) {
  CostedBuilds forks{builds.observed->fork(), builds.optimized->fork()};
  return forks.observed && forks.optimized ? std::optional(std::move(forks)) : std::nullopt;
}

void join_forks(const CostedBuilds& builds, const CostedBuilds& forks) {
  builds.observed->join(*forks.observed);
  builds.optimized->join(*forks.optimized);
}

class CostComparison : public Decorator {
 public:
  CostComparison(CostedBuilds engine, CostedBuilds baseline, double factor)
      : Decorator(*engine.observed),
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
    const Estimate one = inner().estimate(cases);
    const Seconds starts = one.startup * cases.size() * runs_for_a_board;
    return {one.startup, starts + 3 * one.work, starts + 3 * one.max_work, one.is_guess};
  }

  std::unique_ptr<Subject> fork() override {
    const auto engine = forks_of(engine_);
    const auto baseline = forks_of(baseline_);
    return engine && baseline ? std::make_unique<CostComparison>(*engine, *baseline, factor_)
                              : nullptr;
  }

  void join(Subject& forked) override {
    const auto& other = static_cast<CostComparison&>(forked);
    join_forks(engine_, other.engine_);
    join_forks(baseline_, other.baseline_);
  }

 private:
  double allowed(const CostLimit& limit, const Cost& before) const {
    return std::max(factor_, limit.least_factor) * before.*limit.figure + limit.margin;
  }

  Cost charged_cost_of(Subject& subject, const Input& cases, const Limits& limits) {
    const Timer work(forever, subject.work_clock());
    Cost cost = cost_of(subject, cases, limits);
    // That one shares this subject's clock.
    if (&subject != &inner()) charge(work.elapsed());
    return cost;
  }

  // The baseline goes first, since it says how long the engine may take.
  Costs measure(Subject& engine, Subject& baseline, const Input& cases, Limits limits) {
    Cost before = charged_cost_of(baseline, cases, limits);
    if (!is_pass(before.ending)) return {Cost{}, std::move(before)};
    limits.is_patient = true;
    limits.work = overrun * (allowed(on_branches, before) * observed_costs.tick +
                             Seconds{allowed(on_time, before)});
    return {charged_cost_of(engine, cases, limits), std::move(before)};
  }

  std::optional<Failure> excess(const CostLimit& limit, const Costs& costs,
                                const std::function<Costs()>& measure_again) const {
    const auto exceeds = [&](const Costs& each) {
      return each.first.*limit.figure > allowed(limit, each.second);
    };
    if (!exceeds(costs)) return std::nullopt;
    for (int runs = 1; limit.is_noisy() && runs < runs_against_noise; ++runs) {
      if (!exceeds(measure_again())) return std::nullopt;
    }
    return Failure{.kind = limit.kind, .detail = excess_in_words(limit, costs.first, costs.second)};
  }

  Verdict compare_on(const Board& board, const Limits& limits, Answer& answer) {
    const auto observe = [&] {
      return measure(*engine_.observed, *baseline_.observed, {board}, limits);
    };
    const auto time = [&] {
      return measure(*engine_.optimized, *baseline_.optimized, all_images_of(board), limits);
    };
    const Costs costs = observe();
    const auto& [now, before] = costs;
    if (std::holds_alternative<Inconclusive>(before.ending)) return before.ending;
    for (const CostLimit& limit : limits_while_observed) {
      if (const std::optional<Failure> failure = excess(limit, costs, observe)) return *failure;
    }
    if (is_pass(before.ending)) {
      if (const std::optional<Failure> failure = excess(on_time, time(), time)) return *failure;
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

  CostedBuilds engine_;
  CostedBuilds baseline_;
  double factor_;
};

}  // namespace

std::shared_ptr<Subject> comparing_costs(const CostedBuilds& engine, const CostedBuilds& baseline,
                                         double max_slowdown) {
  return std::make_shared<CostComparison>(engine, baseline, max_slowdown);
}

}  // namespace pincheck
