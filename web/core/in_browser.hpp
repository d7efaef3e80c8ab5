#pragma once

#include "harness/subjects/subject.hpp"

namespace pincheck::web {

// A solution that is not blamed for what the browser lacks. The worker ends such a run with one of
//
//   pincheck: browser: deep FRAMES   the browser's stack is full, far sooner than the judge's
//   pincheck: browser: ID ARGUMENT   what it needs, as a sentence about the subject
class InBrowser : public Decorator {
 public:
  // No exception can be caught in the browser, so one is a crash only if nothing tries to.
  InBrowser(Subject& solution, bool catches) : Decorator(solution), catches_(catches) {}

  Run run(std::span<const Board> cases, const Limits& limits) override;

  // Whether boards were left out because it recursed too deeply for the browser.
  bool was_too_deep() const { return was_too_deep_; }

 private:
  Verdict verdict_on_depth(std::span<const Board> unanswered, long frames);

  bool catches_;
  bool was_too_deep_ = false;
};

}  // namespace pincheck::web
