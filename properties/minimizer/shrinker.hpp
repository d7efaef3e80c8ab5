#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <unordered_set>

#include "properties/check.hpp"
#include "properties/minimizer/passes.hpp"

namespace pincheck {

struct FailingInput {
  Input input;
  Failure failure;
};

struct MinimizeOptions {
  Seconds budget{60};
  // Called now and then with the best so far, the calls made and the name of the pass.
  std::function<void(const Input&, std::uint64_t, std::string_view)> on_progress;
  // Keeps the search away from inputs that would show a failure already known.
  std::function<bool(const Input&)> admits;
};

// Holds the simplest failing input so far, and judges what passes propose: a candidate must be
// simpler, as legal as the original, not tried before, and fail the same way.
class Shrinker {
 public:
  // Thrown when the budget is spent. The best so far stays valid.
  struct OutOfTime {};

  Shrinker(FailingInput original, Check& check, const MinimizeOptions& options);

  // Runs the pass to its end. True if the best changed.
  bool run(const Pass& pass);

  const FailingInput& best() const { return history_.back(); }
  // Some earlier bests, ending in the present one.
  const std::deque<FailingInput>& history() const { return history_; }

  bool keeps_judge_legal() const { return keeps_judge_legal_; }
  int min_size() const;
  Seconds time_left() const { return timer_.left(); }
  std::uint64_t calls() const { return calls_; }

 private:
  bool is_worth_trying(const Input& candidate) const;
  // The place in the batch of the candidate that became the best, if one did.
  std::optional<std::size_t> try_batch(std::span<const Input> batch, std::string_view pass_name);

  Check& check_;
  const MinimizeOptions& options_;
  Timer timer_;
  bool keeps_judge_legal_;
  std::deque<FailingInput> history_;
  std::unordered_set<std::uint64_t> rejected_;
  std::uint64_t calls_ = 0;
};

// Equal for equal inputs, on every machine.
std::uint64_t fingerprint(const Input& input);

}  // namespace pincheck
