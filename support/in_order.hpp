// Work on several threads whose results are used as if one thread had done it. This is why a seed
// gives the same output for any number of jobs.
#pragma once

// A page has no threads.
#ifndef __EMSCRIPTEN__
#include <tbb/global_control.h>
#include <tbb/task_arena.h>
#endif

#include <atomic>
#include <deque>
#include <future>
#include <optional>

namespace pincheck {

// The others go on for this many tasks each while one is slow.
inline constexpr int tasks_per_job = 16;

// A queue of results that are under way. It is itself for one thread.
template <typename Result>
class InOrder {
 public:
  explicit InOrder([[maybe_unused]] int jobs) {
#ifndef __EMSCRIPTEN__
    if (jobs > 1) threads_.emplace(jobs);
#endif
  }
  InOrder(const InOrder&) = delete;
  InOrder& operator=(const InOrder&) = delete;

  // Work that has begun is waited for, and the rest is dropped.
  ~InOrder() {
    is_closing_ = true;
    for (const Item& item : items_) {
      if (!item.waiting) item.result.wait();
    }
  }

  std::size_t size() const { return items_.size(); }

  // Work that is not for any thread is done by pop().
  template <typename Work>
  void push(Work work, [[maybe_unused]] bool is_for_any_thread = true) {
    auto task = std::make_shared<std::packaged_task<std::optional<Result>()>>(
        [this, work = std::move(work)]() mutable {
          return is_closing_ ? std::nullopt : std::optional(work());
        });
    items_.push_back({task->get_future(), task});
#ifndef __EMSCRIPTEN__
    if (!threads_ || !is_for_any_thread) return;
    items_.back().waiting.reset();
    threads_->arena.enqueue([task] { (*task)(); });
#endif
  }

  // Of the oldest work. Throws what that threw.
  Result pop() {
    Item item = std::move(items_.front());
    items_.pop_front();
    if (item.waiting) (*item.waiting)();
    return *item.result.get();
  }

 private:
  struct Item {
    std::future<std::optional<Result>> result;
    std::shared_ptr<std::packaged_task<std::optional<Result>()>> waiting;
  };

#ifndef __EMSCRIPTEN__
  struct Threads {
    // The library counts the calling thread too.
    explicit Threads(int jobs)
        : allowed(tbb::global_control::max_allowed_parallelism, jobs + 1), arena(jobs, 0) {}

    tbb::global_control allowed;
    tbb::task_arena arena;
  };
  std::optional<Threads> threads_;
#endif
  std::deque<Item> items_;
  std::atomic<bool> is_closing_ = false;
};

// `produce()` gives the next task, or nothing at the end. `work(task)` turns it into a result on
// any of `jobs` threads. `consume(result)` gets the results in the order of their tasks, and
// returns false to stop. An exception from any of them drops the results that are under way.
template <typename Produce, typename Work, typename Consume>
void run_in_order(int jobs, Produce produce, Work work, Consume consume) {
  InOrder<decltype(work(*produce()))> results(jobs);
  const std::size_t ahead = jobs > 1 ? tasks_per_job * jobs : 1;
  for (bool has_more = true; has_more || results.size() > 0;) {
    if (has_more && results.size() < ahead) {
      auto task = produce();
      has_more = task.has_value();
      if (has_more)
        results.push([&work, task = *std::move(task)]() mutable { return work(std::move(task)); });
    } else if (!consume(results.pop())) {
      return;
    }
  }
}

}  // namespace pincheck
