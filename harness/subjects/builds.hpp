#pragma once

#include <array>
#include <functional>
#include <future>
#include <memory>

#include "harness/subjects/subject.hpp"
#include "support/deadline.hpp"

namespace pincheck {

// One piece of code in several builds. As a subject it is the optimized one.
class Builds : public Subject {
 public:
  // A build that may still be compiling. It gives null if the code cannot be built that way.
  using Pending = std::shared_future<std::shared_ptr<Subject>>;

  using Locator = std::function<std::optional<Whereabouts>(std::span<const Board>)>;

  explicit Builds(std::shared_ptr<Subject> optimized, Locator locator = {})
      : Subject(optimized->traits()),
        optimized_(std::move(optimized)),
        locator_(std::move(locator)) {}

  void add(Build which, Pending subject) { others_[static_cast<int>(which)] = std::move(subject); }
  void add(Build which, std::shared_ptr<Subject> subject) {
    add(which, std::async(std::launch::deferred, [ready = std::move(subject)] { return ready; }));
  }

  Run run(std::span<const Board> cases, const Limits& limits) override {
    return optimized_->run(cases, limits);
  }
  Estimate estimate(std::span<const Board> cases) override { return optimized_->estimate(cases); }
  Path trace(std::span<const Board> cases, Start start) override {
    return optimized_->trace(cases, start);
  }
  Clock work_clock() const override { return optimized_->work_clock(); }
  std::optional<Whereabouts> locate(std::span<const Board> cases) override {
    return locator_ ? locator_(cases) : std::nullopt;
  }

  Subject* build(Build which) override {
    const Pending& other = others_[static_cast<int>(which)];
    if (!other.valid()) return optimized_->build(which);
    const Deadline::Pause compiling;
    return other.get().get();
  }

 private:
  std::shared_ptr<Subject> optimized_;
  Locator locator_;
  std::array<Pending, 4> others_;
};

}  // namespace pincheck
