// The parts of the page, each without its heading.
#pragma once

#include "fuzz/campaign/report/html.hpp"
#include "fuzz/campaign/status.hpp"
#include "harness/subjects/line_coverage.hpp"

namespace pincheck::fuzz {

Html findings_section(const Status& status);
Html progress_section(const Status& status);
Html tested_section(const Status& status, const LineCoverage& lines);
Html slowest_section(const Status& status);
Html shards_section(const Status& status);

}  // namespace pincheck::fuzz
