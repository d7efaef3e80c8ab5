// Takes a solution's failure from first sight to a report: minimized, made sure of, and explained.
#pragma once

#include <optional>
#include <vector>

#include "harness/report/report.hpp"
#include "harness/solution/solution.hpp"

namespace pincheck {

// Nothing if the failure does not stand, as when a hang turns out to be slowness. The report lacks
// its replay command and seed.
std::optional<Report> examine(Solution& solution, Build build, FailingInput failing,
                              const MinimizeOptions& options);

// Runs cases that the user chose on every build, and examines a failure; a flaw of format counts
// last. Cases without an empty cell have no defined answer and are left out. Throws
// std::runtime_error if the program neither finishes nor can be shown to hang.
std::optional<Report> examine_cases(Solution& solution, const Input& input,
                                    MinimizeOptions options);

// What is worth saying about the runs so far, though it is no finding.
std::vector<std::string> remarks_on(Solution& solution, bool with_format_flaw = true);

}  // namespace pincheck
