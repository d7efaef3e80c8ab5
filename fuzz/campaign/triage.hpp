// From an input that a worker failed on to a finding, unless one explains it already.
#pragma once

#include "fuzz/campaign/libfuzzer.hpp"
#include "harness/search/search.hpp"

namespace pincheck::fuzz {

inline constexpr Seconds minimizing_budget{20};

// Whether a stored finding explains a failure already.
using IsKnown = std::function<bool(const Cause&)>;

// A file that a worker left.
struct Artifact {
  fs::path file;
  std::string bytes;
  // What the worker printed before it died.
  std::string log;

  // The target saved it in the judge's format and went on. Otherwise it died of these bytes.
  bool is_survived() const;
};

// The cases and the failure, by the worker's own account. Throws TextError.
FailingInput failure_of(const Artifact& artifact, bool is_solution);

// Runs the cases again, and investigates. A failure that does not recur is still a finding, unless
// it was a time-out or a lack of memory; then the result is a pass.
SearchResult triage(Subject& subject, const FailingInput& seen, const IsKnown& is_known);

// The reader's inputs are bytes and not boards, so libFuzzer's own minimizer fits and there is no
// picture. Stores any finding in that folder itself, and gives its cause.
std::optional<Cause> triage_text(const TargetProgram& target, const Artifact& artifact,
                                 const IsKnown& is_known, const fs::path& findings,
                                 std::uint64_t seed);

}  // namespace pincheck::fuzz
