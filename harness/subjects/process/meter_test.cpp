#include "harness/subjects/process/meter.hpp"

#include <gtest/gtest.h>

#include "harness/generators/families.hpp"
#include "harness/generators/shapes.hpp"
#include "harness/subjects/hang_policy.hpp"
#include "harness/subjects/process/program.hpp"

namespace pincheck {
namespace {

constexpr Seconds slow_step{0.3e-6};
constexpr CostModel costs{.start = Seconds{0.002}, .tick = Seconds{1e-9}};

TEST(HangPolicy, AStopMeansWhatTheWorkDoneAllows) {
  const Estimate estimate{.work = Seconds{0.5}};
  const auto verdict = [&](const Limits& limits) {
    return verdict_on_stopped_run(estimate, limits);
  };
  EXPECT_TRUE(std::get<Inconclusive>(verdict({.work = Seconds{0.5}})).is_too_slow);
  EXPECT_TRUE(std::get<Failure>(verdict({})).is_suspicion);
  EXPECT_TRUE(std::get<Failure>(verdict({.is_patient = true, .work = Seconds{3}})).is_suspicion);
  EXPECT_FALSE(std::get<Failure>(verdict({.is_patient = true})).is_suspicion);
}

TEST(Pace, LimitsFollowTheSpeedThatWasShown) {
  const Workload one{.small = 2e3};
  const Workload many{.small = 2e7};
  Pace fast(slow_step);
  Pace slow(slow_step);
  EXPECT_GE(certain_work(fast.estimate(one)), Seconds{5}) << "nothing is known of its start-up yet";
  fast.learn(one, Seconds{0.001});
  fast.learn(many, Seconds{0.02});
  slow.learn(one, Seconds{1});
  slow.learn(many, Seconds{21});
  EXPECT_LT(suspicious_work(fast.estimate(many)), Seconds{0.2});
  EXPECT_LT(certain_work(fast.estimate(one)), Seconds{1.1});
  EXPECT_NEAR(slow.estimate(many).work.count(), 20, 1);
  EXPECT_GT(suspicious_work(slow.estimate(one)), Seconds{2});
}

// The program pays for steps, and lavishly for one thing more.
TEST(Pace, NoExpenseMakesARightProgramAHangOnAnyBoard) {
  Random random(1);
  std::vector<Workload> workloads;
  for (const Board& board : BoardStream({{5, 100}}, random).take(100))
    workloads.push_back(workload_of({&board, 1}, {}));
  for (const int size : {12, 100}) {
    for (const auto shape : {shapes::sparse, shapes::zigzag, shapes::serpentine})
      workloads.push_back(workload_of(Input{shape(random, size)}, {}));
  }
  for (std::size_t expense = 0; expense < expense_count; ++expense) {
    const auto work_for = [&](const Workload& workload) {
      return Seconds{1e-9 * (workload.small + workload.large) + 1e-7 * workload.expenses[expense]};
    };
    Pace pace(Seconds{1e-7});
    for (const Workload& workload : workloads) {
      ASSERT_LT(work_for(workload), certain_work(pace.estimate(workload))) << expense;
      pace.learn(workload, work_for(workload));
    }
  }
}

TEST(Pace, ExpectsAnExpenseOnceItHasBeenPaid) {
  Random random(1);
  const auto zigzag = [&](int size) {
    return workload_of(Input{shapes::zigzag(random, size)}, {});
  };
  const auto work_for = [](const Workload& workload) {
    return Seconds{1e-9 * (workload.small + workload.large + workload[Expense::steps_per_step])};
  };
  Pace pace(Seconds{1e-9});
  for (const Workload& workload :
       {workload_of(Input(1, Board(Grid(5))), {}), workload_of(Input(500, Board(Grid(5))), {}),
        zigzag(32), zigzag(50)})
    pace.learn(workload, work_for(workload));
  const Workload longest = zigzag(100);
  EXPECT_NEAR(pace.estimate(longest).work / work_for(longest), 1, 0.5);
}

TEST(Workload, CountsOnlyTheGamesThatMeetAWormhole) {
  Grid grid(5, Tile::square);
  grid[{0, 0}] = grid[{4, 4}] = wormhole(0);
  grid[{0, 1}] = grid[{2, 2}] = Tile::empty;
  EXPECT_EQ(workload_of(Input{Board(grid)}, {})[Expense::cells_per_wormhole_game], 25);
}

TEST(Meter, OfACountingProgramIgnoresABusyMachineButNotASleep) {
  const Workload workload = workload_of(Input(1000, Board(Grid(8))), {});
  const auto after_runs_of = [&](Seconds time) {
    Meter meter(costs);
    meter.charge({.small = 1000}, {}, {.time = time, .ticks = 1000}, true);
    const Seconds charged =
        meter.charge(workload, {}, {.time = 10 * time, .ticks = 20'000'000}, true);
    return std::tuple(charged, meter.estimate(workload).work, meter.allowance(workload, {}).ticks);
  };
  EXPECT_EQ(after_runs_of(Seconds{0.002}), after_runs_of(Seconds{0.008}));
  EXPECT_GT(std::get<0>(after_runs_of(Seconds{1})), Seconds{5});
}

TEST(Meter, TakesTheCountersWordsOutOfTheLog) {
  Exit exit{.errors = "mine\npincheck: ticks 42\n"};
  EXPECT_EQ(read_meter(exit).ticks, 42);
  EXPECT_EQ(exit.errors, "mine");
  EXPECT_FALSE(read_meter(exit).has_run_out);
  exit.errors += "\npincheck: out of ticks\n";
  EXPECT_TRUE(read_meter(exit).has_run_out);
}

TEST(Program, IsStoppedWithNoVerdictOnceItsTimeIsOverWhateverItHasCounted) {
  Program spinning({.domain = {.cases_in_a_file = 1}},
                   plain_launcher({"sh", "-c", "while :; do :; done"}),
                   CostModel{.tick = Seconds{1e-9}});
  const pincheck::Run run =
      spinning.run(Input{Board(Grid(5))}, {.is_patient = true, .time = Seconds{0.05}});
  EXPECT_TRUE(std::get<Inconclusive>(run.ending).is_too_slow);
}

}  // namespace
}  // namespace pincheck
