// Work on several threads whose results are used as if one thread had done it. This is why a seed
// gives the same output for any number of jobs.
#pragma once

// A page has no threads.
#ifndef __EMSCRIPTEN__
#include <tbb/global_control.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>
#endif

#include <atomic>
#include <optional>

namespace pincheck {

// `produce()` gives the next task, or nothing at the end. `work(task)` turns it into a result on
// any of `jobs` threads. `consume(result)` gets the results in the order of their tasks, and
// returns false to stop. An exception from any of them drops the results that are under way.
template <typename Produce, typename Work, typename Consume>
void run_in_order(int jobs, Produce produce, Work work, Consume consume) {
  if (jobs == 1) {
    for (auto task = produce(); task && consume(work(*task)); task = produce()) {
    }
    return;
  }
#ifndef __EMSCRIPTEN__
  struct Item {
    decltype(produce()) task;
    decltype(work(*task)) result;
  };
  std::atomic<bool> is_stopped = false;
  const auto first = [&](tbb::flow_control& flow) {
    Item item{is_stopped ? std::nullopt : produce()};
    if (!item.task) flow.stop();
    return item;
  };
  const auto second = [&](Item item) {
    return is_stopped ? Item{} : Item{{}, work(std::move(*item.task))};
  };
  const auto third = [&](Item&& item) {
    is_stopped = is_stopped || !consume(std::move(item.result));
  };

  // The others go on for this many tasks each while one is slow.
  constexpr int tasks_per_job = 16;
  using enum tbb::filter_mode;
  const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, jobs);
  tbb::task_arena(jobs).execute([&] {
    tbb::parallel_pipeline(tasks_per_job * jobs,
                           tbb::make_filter<void, Item>(serial_in_order, first) &
                               tbb::make_filter<Item, Item>(parallel, second) &
                               tbb::make_filter<Item, void>(serial_in_order, third));
  });
#endif
}

}  // namespace pincheck
