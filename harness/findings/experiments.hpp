// Runs variations of a failing input, and keeps what came of each.
#pragma once

#include "harness/findings/finding.hpp"
#include "harness/minimize/ladders.hpp"
#include "harness/search/check.hpp"

namespace pincheck {

struct Experiment {
  Input input;
  bool has_failed = false;
};

class Experiments {
 public:
  // `failing` is the first of them. Once the work is spent, all that is new is unknown.
  Experiments(Subject& subject, const FailingInput& failing, Seconds work,
              const Deadline& deadline);

  // Adds another input that is known to fail, and more work.
  void go_on_with(const FailingInput& failing, Seconds work);
  bool is_spent() const { return work_.expired() || deadline_.has_passed(); }

  // In a fresh run. To fail is to fail in the same kind of way.
  Tried run(const Input& input) { return run(input, for_a_run_); }
  // Settles them in two runs, if the subject's answers do not depend on their order.
  void anticipate(std::span<const Input> inputs);

  // The same as `run`, but it soon gives up: a bisection needs many runs, and few must be finished.
  Probe probe() {
    return [this](const Input& input) { return run(input, for_a_probe_); };
  }

  // Those that were not unknown.
  const std::vector<Experiment>& results() const { return results_; }

  const Traits& subject() const { return subject_.traits(); }
  // No variation is smaller, or less legal than the first.
  int min_size() const { return min_size_; }
  // The board's best game, by an engine other than the subject.
  Best best_on(const Board& board) const;

 private:
  bool is_allowed(const Input& input) const;
  Tried run(const Input& input, Seconds allowance);
  CheckOptions options(Seconds allowance) const;
  Tried note(const Input& input, const Verdict& verdict);

  Subject& subject_;
  FailureKind kind_;
  bool is_sanitized_;
  bool keeps_judge_legal_;
  int min_size_;
  Seconds for_a_run_;
  Seconds for_a_probe_;
  Timer work_;
  Deadline deadline_;
  std::map<std::uint64_t, Tried> known_;
  std::vector<Experiment> results_;
};

}  // namespace pincheck
