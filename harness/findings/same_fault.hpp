#pragma once

#include "harness/findings/finding.hpp"

namespace pincheck {

// Whether experiments show that two minimized inputs fail by one fault. In doubt they do not.
bool have_one_fault(Subject& subject, const FailingInput& one, const FailingInput& smaller,
                    const Deadline& deadline);

}  // namespace pincheck
