// A second opinion from the sanitized build, on an input on which another build failed.
#pragma once

#include "harness/findings/finding.hpp"

namespace pincheck {

// What the sanitizers stop it for, if they name a line.
std::optional<Failure> stray_access(Subject& builds, const FailingInput& failing,
                                    const Deadline& deadline);

// If it goes out of bounds there, makes that the failure: it is the cause, and it shows on
// far smaller boards than a crash, a hang or a wrong answer does.
bool adopt_stray_access(const std::optional<Failure>& stray, const Subject& builds,
                        FailingInput& failing);

}  // namespace pincheck
