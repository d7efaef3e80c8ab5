// An engine beside its own earlier build, which excuses every failure that it has too.
#pragma once

#include <mutex>

#include "harness/findings/finding.hpp"
#include "harness/subjects/builds.hpp"

namespace pincheck {

// The failures that were excused. It is for any thread.
class OldFailures {
 public:
  // The last of the calls has failed.
  void add(std::span<const Board> calls, const Failure& failure, Build build);

  // The simplest of each cause, since it was last asked.
  std::vector<FailingInput> take_samples();

  // What it has cost to tell them from new ones, and to get past them.
  std::atomic<double> seconds_of_work = 0;
  // Once the baseline is known to hang somewhere, its time-outs need little proof.
  std::atomic<bool> has_hang = false;
  // Then most crashes are not worth a stack trace.
  std::atomic<bool> has_crash = false;

 private:
  std::mutex mutex_;
  std::map<std::pair<Cause, bool>, FailingInput> samples_;
};

// In each of its builds, it fails only on cases that the same build of the baseline gets right. To
// the others it gives the right answer, marked as excused, and goes on. So no search stops at an
// old fault, and no minimizer slides into one.
std::shared_ptr<Builds> without_old_faults(const std::shared_ptr<Subject>& engine,
                                           const std::shared_ptr<Subject>& baseline,
                                           const std::shared_ptr<OldFailures>& old);

enum class Age {
  // It does not fail.
  none,
  old_fault,
  new_fault,
};

// Of what those cases show in such a subject: in that build, and in those that see the most.
Age age_of(Subject& excusing, const Input& cases, Build build, const Deadline& deadline = {});

// A sample as a confirmed failure of the engine itself. Nothing if it does not recur, or if one of
// those faults is of its kind and needs no more than it has.
std::optional<FailingInput> confirm_sample(Subject& engine, const FailingInput& sample,
                                           std::span<const KnownFault> listed,
                                           const Deadline& deadline = {});

}  // namespace pincheck
