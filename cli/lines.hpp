// Which lines of a campaign's subject its corpus runs.
#pragma once

#include "fuzz/campaign/layout.hpp"
#include "harness/findings/report/json.hpp"
#include "harness/subjects/line_coverage.hpp"

namespace pincheck::cli {

struct CountedLines {
  LineCoverage coverage;
  // Only for an engine: LLVM's summary, which has the branches too.
  Json summary;
};

// Its folder and its name.
inline std::string short_name_of(const fs::path& file) {
  return file.parent_path().filename() / file.filename();
}

// Runs the subject. For an engine, it writes LLVM's pages into that folder if one is given. Throws
// if the lines cannot be counted.
CountedLines count_lines(const fuzz::CampaignFolder& campaign,
                         const std::optional<fs::path>& pages = {});

}  // namespace pincheck::cli
