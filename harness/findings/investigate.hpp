#pragma once

#include "harness/findings/finding.hpp"
#include "harness/search/budget.hpp"

namespace pincheck {

// Takes a confirmed failure to a finding: repeated, minimized and placed. It cannot fail; after
// an interrupt or an error it gives the best so far, at worst the original.
Finding investigate(Subject& subject, FailingInput failing, const Budget& budget);

// Takes a step that adds to the finding, which no interrupt or error in it can then lose.
void add_to(Finding& finding, const std::function<void()>& step);

// The least that a report needs, for a failure that is not investigated.
void add_answers(Finding& finding, const Traits& subject, const Deadline& deadline);

// For telling its fault from those of other findings.
void add_trigger(Finding& finding, Subject& subject, const Deadline& deadline,
                 std::span<const KnownFault> known = {});

// A second opinion on another build's failure: what the sanitizers stop it for, if they name a
// line.
std::optional<Failure> stray_access(Subject& builds, const FailingInput& failing,
                                    const Deadline& deadline);

// If it goes out of bounds there, makes that the failure: it is the cause, and it shows on
// far smaller boards than a crash, a hang or a wrong answer does.
bool adopt_stray_access(const std::optional<Failure>& stray, const Subject& builds,
                        FailingInput& failing);

}  // namespace pincheck
