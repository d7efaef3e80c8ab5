// How long a subject takes for the judge's 50 cases, and how much memory.
#pragma once

#include "harness/search/records.hpp"
#include "harness/search/search.hpp"

namespace pincheck {

inline constexpr Seconds judge_time_limit{3};

struct Timing {
  // The boards are checked like any others.
  SearchResult result;
  std::size_t boards = 0;
  // Scaled to the judge's number of boards.
  Seconds cpu{0};

  bool has_finished() const { return result.tally.boards == boards; }

  // "1.2 s", "about 1.2 s" or "more than 1.2 s".
  Sentence in_words() const;
};

// One run, which is stopped after that much work.
Timing time_cases(Subject& subject, Build build, const Input& cases, Seconds allowed,
                  const Budget& budget);

struct WorstCase {
  Board slowest;
  Timing timing;
  Board most_memory;
  std::size_t memory_bytes = 0;
  // On its time and its memory, against the judge's limits.
  Sentences remarks;
};

// What a pass has to add.
struct Afterword {
  Sentences remarks;
  std::optional<WorstCase> worst_case;
};

// Runs the boards that hold the records of work and memory, on a build that is not slowed down by
// being observed. If one of them fails, `timing` holds that result. Nothing without such records.
std::optional<WorstCase> measure_worst_case(Subject& subject, Build build, const Records& records,
                                            Seconds allowed, const Budget& budget);

// For a subject that no search has climbed on. It gets that long for the climb, and as long again.
std::optional<WorstCase> find_worst_case(Subject& subject, std::uint64_t seed, Seconds allowed);

// One on time and one on memory, against the judge's limits.
Sentences remarks_on(const WorstCase& worst, Seconds time_limit = judge_time_limit,
                     const std::string& interpreter = {});

}  // namespace pincheck
