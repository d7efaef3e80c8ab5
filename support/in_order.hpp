// Work on several threads whose results are used as if one thread had done it. This is why a seed
// gives the same output for any number of jobs.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <type_traits>
#include <vector>

namespace pincheck {

// `produce()` gives the next task, or nothing at the end; one thread at a time calls it.
// `work(task, worker)` turns it into a result, on any of `jobs` threads numbered from 0.
// `consume(result)` gets the results in the order of their tasks, and returns false to stop.
// An exception from any of them is rethrown after the results before it have been consumed.
template <typename Produce, typename Work, typename Consume>
void run_in_order(int jobs, Produce produce, Work work, Consume consume) {
  using Task = typename std::invoke_result_t<Produce>::value_type;
  struct Finished {
    std::optional<std::invoke_result_t<Work, Task&, int>> result;
    std::exception_ptr error;
  };
  // Bounds the memory held by results that wait for one slow task.
  const std::size_t max_lead = std::size_t{64} * jobs;

  std::mutex producing;
  std::size_t produced = 0;
  bool exhausted = false;

  std::mutex consuming;
  std::condition_variable advanced;
  std::map<std::size_t, Finished> waiting;
  std::size_t consumed = 0;
  bool stopped = false;
  std::exception_ptr first_error;

  const auto consume_what_is_ready = [&] {
    while (!stopped && waiting.contains(consumed)) {
      Finished next = std::move(waiting.extract(consumed++).mapped());
      try {
        if (next.error) std::rethrow_exception(next.error);
        stopped = !next.result || !consume(*next.result);
      } catch (...) {
        first_error = std::current_exception();
        stopped = true;
      }
    }
  };

  const auto serve = [&](int worker) {
    while (true) {
      Finished finished;
      std::unique_lock turn(producing);
      if (exhausted) return;
      const std::size_t index = produced++;
      try {
        // Stays set if there is no task, or if asking for one throws.
        exhausted = true;
        if (std::optional<Task> task = produce()) {
          exhausted = false;
          turn.unlock();
          finished.result = work(*task, worker);
        }
      } catch (...) {
        finished.error = std::current_exception();
      }
      if (turn) turn.unlock();

      std::unique_lock lock(consuming);
      waiting.emplace(index, std::move(finished));
      consume_what_is_ready();
      advanced.notify_all();
      advanced.wait(lock, [&] { return stopped || index < consumed + max_lead; });
      if (stopped) return;
    }
  };

  {
    std::vector<std::jthread> others;
    for (int worker = 1; worker < jobs; ++worker) others.emplace_back(serve, worker);
    serve(0);
  }
  if (first_error) std::rethrow_exception(first_error);
}

}  // namespace pincheck
