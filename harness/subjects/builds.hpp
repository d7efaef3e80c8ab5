#pragma once

#include <array>
#include <functional>
#include <memory>

#include "harness/subjects/subject.hpp"

namespace pincheck {

// One piece of code in several builds. As a subject it is the optimized one.
class Builds : public Decorator {
 public:
  // May wait for a compiler. Gives null, or throws, as Subject::build does.
  using Getter = std::function<Subject*()>;

  explicit Builds(std::shared_ptr<Subject> optimized)
      : Decorator(*optimized), optimized_(std::move(optimized)) {}

  void add(Build which, Getter get) { others_[static_cast<int>(which)] = std::move(get); }
  void add(Build which, std::shared_ptr<Subject> subject) {
    add(which, [ready = std::move(subject)] { return ready.get(); });
  }

  Subject* build(Build which) override {
    const Getter& other = others_[static_cast<int>(which)];
    return other ? other() : optimized_->build(which);
  }

 private:
  std::shared_ptr<Subject> optimized_;
  std::array<Getter, build_names.size()> others_;
};

}  // namespace pincheck
