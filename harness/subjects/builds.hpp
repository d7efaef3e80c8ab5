#pragma once

#include <array>
#include <functional>
#include <future>
#include <memory>

#include "harness/subjects/subject.hpp"

namespace pincheck {

// One piece of code in several builds. As a subject it is the optimized one.
class Builds : public Subject {
 public:
  // A build that may still be compiling. It gives null if the code cannot be built that way.
  using Pending = std::shared_future<std::shared_ptr<Subject>>;

  explicit Builds(std::shared_ptr<Subject> optimized)
      : Subject(optimized->traits()), optimized_(std::move(optimized)) {}

  void add(Build which, Pending subject) { others_[static_cast<int>(which)] = std::move(subject); }

  Run run(std::span<const Board> cases, const Limits& limits) override {
    return optimized_->run(cases, limits);
  }
  Estimate estimate(std::span<const Board> cases) override { return optimized_->estimate(cases); }
  Path trace(std::span<const Board> cases, Start start) override {
    return optimized_->trace(cases, start);
  }
  std::optional<Whereabouts> locate(std::span<const Board> cases, Seconds time) override {
    return locator ? locator(cases, time) : std::nullopt;
  }

  Subject* build(Build which) override {
    const Pending& other = others_[static_cast<int>(which)];
    return other.valid() ? other.get().get() : optimized_->build(which);
  }

  std::function<std::optional<Whereabouts>(std::span<const Board>, Seconds)> locator;

 private:
  std::shared_ptr<Subject> optimized_;
  std::array<Pending, 3> others_;
};

}  // namespace pincheck
