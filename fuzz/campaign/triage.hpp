// From an input that a worker failed on to a finding, unless it is the fault of an open one.
#pragma once

#include "harness/search/search.hpp"
#include "support/files.hpp"

namespace pincheck::fuzz {

// The work for minimizing one failure, and the time for it once a run's own is over.
inline constexpr Seconds minimizing_budget{20};

// A file that a worker left.
struct Artifact {
  fs::path file;
  std::string bytes;
  // What the worker printed before it died.
  std::string log;
  // The subject has changed since, so the failure counts only if it recurs.
  bool is_stale = false;

  // The target saved it in the judge's format and went on. Otherwise it died of these bytes.
  bool is_survived() const;
};

// The failure that a worker's log reports. A time-out is a suspicion.
std::optional<Failure> reported_in(std::string_view log);

// On a machine that was suspended or short of memory, these happen to sound code.
bool may_be_the_machine(const Failure& failure);

// The cases and the failure, by the worker's own account. Throws TextError.
FailingInput failure_of(const Artifact& artifact, bool is_solution);

// The cause under which the worker counted it: of its own input, without those before.
Cause cause_as_counted(const FailingInput& seen);

// An open finding, as it fails today.
struct KnownFault {
  std::string name;
  Cause cause;
  std::optional<Trigger> trigger;
};

// How closely to look at a failure that is likely to be a known fault's.
enum class Scrutiny {
  none,
  // It is run again, and minimized if it lacks something that each known fault needs.
  if_it_differs,
  full,
};

// With none of these, the failure did not recur and may have been the machine's.
struct Triaged {
  const KnownFault* known = nullptr;
  std::optional<Finding> finding;
  std::optional<std::string> no_verdict;
};

// The first whose line is the failure's, or whose ingredients it has.
const KnownFault* likely_fault(std::span<const KnownFault> open, const Cause& cause);

// A failure that is not likely to be any known fault's is always minimized. If it does not recur it
// is still a finding, unless it was a time-out or a lack of memory.
Triaged triage(Subject& subject, const FailingInput& seen, std::span<const KnownFault> open,
               const KnownFault* likely, Scrutiny scrutiny);

}  // namespace pincheck::fuzz
