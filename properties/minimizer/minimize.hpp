// Input × check → the smallest input that fails the same way. Every source of failures ends here.
#pragma once

#include <cstdint>

#include "properties/minimizer/shrinker.hpp"

namespace pincheck {

// What was established about the result; a report claims this and no more.
struct Minimality {
  enum class Claim {
    // Every board of the same size with fewer pieces was tried.
    fewest_pieces,
    // No pass has a simpler candidate that fails the same way.
    no_single_step,
    // Simpler inputs fail too, but not every time.
    kept_margin,
    out_of_time,
    interrupted,
    not_minimized,
  };

  Claim claim = Claim::not_minimized;
  std::uint64_t boards_tried = 0;
  // No allowed board has a smaller N, or every such board was tried too.
  bool is_smallest_size = false;
  bool is_judge_legal = false;
};

// How often the input failed when run alone, each time afresh.
struct Repeats {
  int failures = 1;
  int runs = 1;

  bool is_flaky() const { return failures < runs; }
};

// The result, as a value. Only the harness turns it into text, pictures and files.
struct Finding {
  Input original;
  Input input;
  Failure failure;
  Minimality minimality;
  Repeats repeats;
  // The failing case passes when it is run alone.
  bool needs_earlier_case = false;
  std::uint64_t calls = 0;
  Seconds time{0};
};

// On an interrupt or at the end of the budget, gives the best so far.
Finding minimize(FailingInput original, Check& check, const MinimizeOptions& options = {});

// Runs the input until it fails, giving a flaky failure a fair chance to show.
std::optional<Failure> reproduce(const Input& input, Check& check);

}  // namespace pincheck
