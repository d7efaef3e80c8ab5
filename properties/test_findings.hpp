// The findings of a test program. Each fault is minimized once, by the first test that meets it,
// also when CTest runs the tests side by side.
#pragma once

#include "harness/findings/report/results.hpp"
#include "harness/findings/tested_engine.hpp"

namespace pincheck {

class TestFindings {
 public:
  static constexpr const char* folder = "findings";

  TestFindings(const TestedEngine& engine, std::uint64_t seed);

  // Its search minimizes only a failure that has no finding yet.
  Budget budget();

  // A test may meet a known hang in its first run, where only a guess would limit the wait. So this
  // measures the engine's pace if there is one. Gives a result only if the engine fails at that.
  std::optional<SearchResult> prepare_for_a_hang();

  // Gives a failure that the search has recognized the finding of its fault.
  void complete(SearchResult& result);

  // Saves the finding, unless a simpler one of its fault is there. Gives what to print.
  std::string save(Finding& finding);

  // Whether it is of the engine, and no baseline excuses it.
  bool counts(const StoredFinding& stored);

  // Gives the baseline's faults a finding each, and lists those. Minimizing one may show a new
  // fault, which goes into the result.
  std::vector<TestCase> list_old_faults(SearchResult& result);

  // Lets the other tests at the folder again.
  void end_test();

 private:
  std::vector<StoredFinding> open_ones(Age age);
  Age age_of_stored(const StoredFinding& stored);
  Finding replay_of(const StoredFinding& stored, const FailingInput& seen);

  const TestedEngine& engine_;
  std::uint64_t seed_;
  bool knows_a_hang_ = false;
  std::optional<Descriptor> lock_;
  // By the name of the folder.
  std::map<std::string, Age> ages_;
};

}  // namespace pincheck
