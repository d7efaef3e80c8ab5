#pragma once

#include <deque>

#include "harness/minimize/ladders.hpp"
#include "harness/minimize/order.hpp"
#include "harness/minimize/passes.hpp"
#include "harness/search/budget.hpp"
#include "harness/search/check.hpp"
#include "harness/subjects/batching.hpp"

namespace pincheck {

// Holds the simplest failing input so far, and judges what passes propose: a candidate must be
// simpler, as legal as the original, not tried before, and fail the same way when run alone.
class Shrinker {
 public:
  // Thrown when the work is spent or the deadline has passed. The best so far stays valid.
  struct OutOfTime {};

  Shrinker(Subject& subject, const FailingInput& original, const CheckOptions& options,
           int attempts, const Budget& budget, Seconds work);

  // From now on a failing candidate must also meet this, beside the best so far.
  using Guard = std::function<bool(const FailingInput& candidate, const FailingInput& best)>;
  void use_guard(Guard guard);

  // Runs any input, for at most that much work.
  Verdict try_once(const Input& input, Seconds allowance);
  // The same, and it becomes the best if it fails and is simpler.
  Tried probe(const Input& input, Seconds allowance);

  // Runs the pass to its end, or until it has done that much work in vain. True if the best
  // changed.
  bool run(const ShrinkPass& pass, Seconds patience = forever,
           const std::function<bool()>& is_good_enough = {});
  // Runs them in turn and in that order, until none helps or the best is good enough.
  void take_turns(std::span<const ShrinkPass> passes, ShrinkOrder order, Seconds patience,
                  const std::function<bool()>& is_good_enough = {});
  // As `run`, if the subject can afford the pass. If not, its first candidates may still help.
  bool run_within_means(const ShrinkPass& pass);
  // Only until it helps, or has wasted much on candidates that fail in other ways.
  bool run_once(const ShrinkPass& pass);

  const FailingInput& best() const { return history_.back(); }
  const std::deque<FailingInput>& history() const { return history_; }

  // It was probed, and so lies on a ladder.
  bool is_best_built() const { return is_best_built_; }
  // For when its bisection was cut short.
  void forget_that_it_is_built() { is_best_built_ = false; }

  bool goes_anywhere() const { return budget_.shrinking == Shrinking::anywhere; }
  bool may_build() const {
    return goes_anywhere() || budget_.shrinking == Shrinking::nearby_or_regular;
  }
  int min_size() const { return min_size_; }
  Seconds startup() const { return subject_.estimate({}).startup; }
  Seconds work_left() const { return work_.left(); }
  // For our own subjects it goes by their estimates, which are the same on any machine.
  Timer work_timer(Seconds work) const;
  std::uint64_t calls() const { return calls_; }
  // How many small boards can be tried in a fair part of the work that is left.
  std::uint64_t affordable_boards() const;
  // That many candidates like the best.
  bool can_afford(int candidates) const {
    return candidates * subject_.estimate(best().input).work < work_.left();
  }
  // Each new result would have to be proved a hang again.
  bool is_change_dear() const {
    return subject_.traits().has_measured_pace() &&
           best().failure.kind == FailureKind::endless_loop;
  }
  // Candidates were kept out, or may have passed by luck, which leaves a hole in any proof.
  bool has_gaps() const { return has_gaps_; }

 private:
  std::optional<std::size_t> run_from(const ShrinkPass& pass, std::size_t first, Seconds patience);
  void stop_if_out_of_time() const;
  void adopt(FailingInput failing);
  bool is_worth_trying(const Input& candidate);
  std::optional<std::size_t> first_that_fails(std::span<const Input> candidates);
  Verdict check_alone(const Input& candidate);
  bool is_like(const Failure& other) const;
  bool gives_way_to(const Failure& other);
  std::optional<Failure> like_failure(const Board& board, const Answer& answer) const;
  std::size_t first_batch_size() const;

  Subject& subject_;
  CheckOptions options_;
  int attempts_;
  const Budget& budget_;
  Timer work_;
  Batching batching_;
  bool uses_batches_;
  bool keeps_judge_legal_;
  int min_size_;
  bool has_gaps_;
  bool is_best_built_ = false;
  ShrinkOrder order_ = is_simpler;
  Guard guard_;
  std::deque<FailingInput> history_;
  std::shared_ptr<Fingerprints> rejected_;
  std::uint64_t calls_ = 0;
  Seconds estimated_work_{0};
  int breakdowns_ = 0;
  Seconds waste_left_ = forever;
};

}  // namespace pincheck
