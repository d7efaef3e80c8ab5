// Whether a finding's fault is still there.
#pragma once

#include "harness/findings/store.hpp"
#include "harness/search/sources/given_cases.hpp"

namespace pincheck {

struct Rechecked {
  enum class State { open, fixed, undecided };

  State state = State::undecided;
  // How it fails now, if it did.
  std::optional<Finding> finding;
  // Why it is not fixed, unless its own input has failed: a sentence.
  std::string reason;

  std::string name() const {
    return std::array{"open", "fixed", "undecided"}[static_cast<int>(state)];
  }
};

// Runs the cases as they are, on every build. Any failure keeps them open; it is investigated if
// the budget has time for minimizing.
Rechecked recheck(Subject& subject, const Input& input, Budget budget, const Layout& layout,
                  Build blamed = Build::optimized);

// The same, but a pass is not taken for a fix where this run could not have shown the fault, or
// while the original fails: minimizing may have slid to another fault. The original's failure is a
// new finding, and is minimized.
Rechecked recheck(Subject& subject, const Origin& origin, const StoredFinding& stored,
                  const Budget& budget);

// For a failure on the stored finding's own input, which then needs no folder.
void mark_as_replay(Finding& finding, const StoredFinding& stored, const Origin& origin);

// Points a new finding at the folder under `out` that has its fault, if there is one that still
// fails. It must have its origin.
void join_earlier_finding(Finding& finding, Subject& subject, const fs::path& out,
                          const Deadline& deadline = {});

// Marks the finding if it has been fixed or has returned, and says so in a sentence.
std::optional<std::string> record(StoredFinding& stored, const Rechecked& now);

// What a search does first: it rechecks and marks the subject's own findings, and gives the first
// that fails; or all, if the budget keeps going. An open one that cannot be read may be any
// subject's, and so leaves no verdict.
SearchResult try_earlier_findings(Subject& subject, const Origin& origin, const fs::path& folder,
                                  const std::function<bool(const StoredFinding&)>& is_own,
                                  const Budget& budget, const Warn& tell);

}  // namespace pincheck
