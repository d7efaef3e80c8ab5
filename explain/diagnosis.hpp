#pragma once

#include "harness/findings/finding.hpp"

namespace pincheck {

// Compares the subject with the catalogued faults that would explain the finding, on boards chosen
// to tell them apart. If one fits on them all: "behaves like: ... (agrees on 2,000 of 2,000
// boards)". Nothing is claimed if the deadline cuts that short.
std::optional<std::string> diagnose(Subject& subject, const Finding& finding,
                                    const Deadline& deadline);

}  // namespace pincheck
