// A run's results where the reviewer of a pull request sees them.
#pragma once

#include "harness/findings/report/results.hpp"

namespace pincheck {

bool is_on_github();

// Adds the tests to the step's summary, failures first, and gives the lines that annotate the
// source when they are printed. A finding that the summary has already is not told again. Elsewhere
// than on GitHub it does nothing.
std::string tell_github(std::span<const TestCase> tests);

}  // namespace pincheck
