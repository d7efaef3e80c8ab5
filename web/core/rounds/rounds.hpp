// Tests a program that the visitor runs in their own IDE: they copy an input, and paste the output.
#pragma once

#include "harness/findings/finding.hpp"
#include "solutions/suite.hpp"
#include "web/core/rounds/paste.hpp"

namespace pincheck::web {

struct CaseResult {
  int answer = 0;
  // Empty if the output did not get that far.
  std::optional<long long> given;
};

struct Assessment {
  // Of this round.
  std::vector<CaseResult> cases;
  // From 0: the case at which the output stops early, if that is known.
  std::optional<std::size_t> stopped_at;
  // The simplest failure of all rounds so far. It has an examination only once a rule is named, and
  // no case index while all that is known is that the program stops at one of its cases.
  std::optional<Finding> finding;
  Sentences remarks;
};

class Rounds {
 public:
  explicit Rounds(const Suites& suites);

  // What to run next; empty after the last round.
  const Input& cases() const { return cases_; }

  // Of the output for cases(). Throws UsageError, and changes nothing, if it cannot be that.
  Assessment take(std::string_view output, Whole whole = Whole::unknown);

 private:
  // Largest first, so that each board meets what a larger one has left behind.
  Input full_suite_;
  Input cases_;
  Record record_;
};

}  // namespace pincheck::web
