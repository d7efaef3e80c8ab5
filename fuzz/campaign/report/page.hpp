#pragma once

#include "fuzz/campaign/status.hpp"
#include "harness/subjects/line_coverage.hpp"

namespace pincheck::fuzz {

// The campaign as one HTML document, which runs no script and needs no other file. A
// subject that has changed since its last run gets no pass.
std::string to_html(const Status& status, const LineCoverage& lines, bool has_changed);

}  // namespace pincheck::fuzz
