// From an input that a worker failed on to a finding, unless it is the fault of an open one.
#pragma once

#include "harness/findings/known_faults.hpp"
#include "harness/search/search.hpp"
#include "harness/subjects/process/own_files.hpp"

namespace pincheck::fuzz {

// The work for minimizing one failure, and the time for it once a run's own is over.
inline constexpr Seconds minimizing_budget{20};

// For looking into a failure.
Budget triage_budget(const Deadline& deadline);

// How the file begins that stands for a worker which was gone without a report.
inline constexpr std::string_view lost_worker_prefix = "lost-";

// A file that a worker left.
struct Artifact {
  fs::path file;
  std::string bytes;
  // What the worker printed before it died.
  std::string log;
  // The inputs that it had run.
  std::string_view journal;
  // The subject has changed since, so the failure counts only if it recurs.
  bool is_stale = false;

  // The target saved it in the judge's format and went on. Otherwise it died of these bytes.
  bool is_survived() const;
};

// The failure that a worker's log reports. A time-out is a suspicion.
std::optional<Failure> reported_in(std::string_view log, const OwnFiles& own);

// On a machine that was suspended or short of memory, these happen to sound code. A worker that was
// lost counts as a suspicion, since anybody may have killed it.
bool may_be_the_machine(const Failure& failure);

// The cases and the failure, by the worker's own account. Throws TextError.
FailingInput failure_of(const Artifact& artifact, bool is_legal_only, const OwnFiles& own = {});

// The cause under which the worker counted it: of its own input, without those before.
Cause cause_as_counted(const FailingInput& seen);

// With none of these, the failure did not recur and may have been the machine's.
struct Triaged {
  const KnownFault* known = nullptr;
  std::optional<Finding> finding;
  std::optional<Sentence> no_verdict;
  // It was a time-out on boards that the subject is merely slow on.
  bool is_slowness = false;
  // It waits for the next run.
  bool is_put_off = false;
};

// Runs the failure again: alone, on each build, and then after the calls before it in the journal.
// It comes with that failure, or with the cause if that could not be decided, or as a pass.
SearchResult reproduce(Subject& subject, const FailingInput& seen, std::string_view journal,
                       const Deadline& deadline);

// A failure that is not likely to be any known fault's is always minimized. If it does not recur it
// is still a finding, unless it may have been the machine's.
Triaged triage(Subject& subject, const FailingInput& seen, std::span<const KnownFault> open,
               const KnownFault* likely, Scrutiny scrutiny, std::string_view journal = {},
               const Deadline& deadline = {});

// The same for a failure that a search has confirmed.
Triaged triage_confirmed(Subject& subject, FailingInput failing, std::span<const KnownFault> open,
                         const KnownFault* likely, Scrutiny scrutiny, const Deadline& deadline);

}  // namespace pincheck::fuzz
