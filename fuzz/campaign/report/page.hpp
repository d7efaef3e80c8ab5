#pragma once

#include "fuzz/campaign/status.hpp"
#include "harness/subjects/line_coverage.hpp"

namespace pincheck::fuzz {

// The campaign as one HTML document, which runs no script and needs no other file.
std::string to_html(const Status& status, const LineCoverage& lines);

}  // namespace pincheck::fuzz
