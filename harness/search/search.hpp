// The one loop behind crosscheck, sweep, test, minimize, triage and the scoring of faults.
#pragma once

#include "harness/search/budget.hpp"
#include "harness/search/finding.hpp"
#include "harness/search/source.hpp"

namespace pincheck {

struct SourceTally {
  std::string name;
  Tally tally;
  Seconds time{0};
  bool is_used_up = false;
  // Boards that the subject was too slow for.
  std::uint64_t skipped_boards = 0;
};

struct SearchResult {
  std::vector<Finding> findings;
  // Why the lack of a finding would be no pass; completes a sentence about the subject.
  std::optional<std::string> no_verdict;
  // Even if the failure was known, and so has no finding.
  bool has_failed = false;
  // Up to the first finding; the same for any number of jobs.
  Tally tally;
  // Of the sources whose build the subject has.
  std::vector<SourceTally> sources;
  // Without the last investigation.
  Seconds time{0};

  bool has_passed() const;
  std::uint64_t skipped_boards() const;
};

// Gives each source turns in proportion to its weight, confirms what fails and investigates it.
// Several jobs are for subjects that keep no state between runs. On an interrupt it gives what it
// has.
SearchResult search(std::span<Source> sources, Subject& subject, const Budget& budget);

// Checks the cases that somebody chose. For a solution, boards with no empty cell are left out.
SearchResult test_given_cases(Subject& subject, const Input& input, const Budget& budget);

}  // namespace pincheck
