#pragma once

#include <deque>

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

  void use_order(ShrinkOrder order) { order_ = order; }

  // Runs the pass to its end, or until it has done that much work in vain. True if the best
  // changed.
  bool run(const ShrinkPass& pass, Seconds patience = forever);
  // The same if the subject can afford the pass. If not, its first candidates may still help.
  bool run_within_means(const ShrinkPass& pass);
  // Only until it helps, or has wasted much on candidates that fail in other ways.
  bool run_once(const ShrinkPass& pass);

  const FailingInput& best() const { return history_.back(); }
  const std::deque<FailingInput>& history() const { return history_; }

  int min_size() const { return min_size_; }
  std::uint64_t calls() const { return calls_; }
  // How many small boards can be tried in a fair part of the work that is left.
  std::uint64_t affordable_boards() const;
  // Each new result would have to be proved a hang again.
  bool is_change_dear() const {
    return subject_.traits().has_measured_pace() &&
           best().failure.kind == FailureKind::endless_loop;
  }
  // Candidates were kept out, or may have passed by luck, which leaves a hole in any proof.
  bool has_gaps() const { return has_gaps_; }

 private:
  std::optional<std::size_t> run_from(const ShrinkPass& pass, std::size_t first, Seconds patience);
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
  ShrinkOrder order_ = is_simpler;
  std::deque<FailingInput> history_;
  std::shared_ptr<Fingerprints> rejected_;
  std::uint64_t calls_ = 0;
  int breakdowns_ = 0;
  Seconds waste_left_ = forever;
};

}  // namespace pincheck
