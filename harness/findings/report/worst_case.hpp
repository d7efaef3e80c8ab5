// The worst case of a pass, on disk.
#pragma once

#include "harness/search/timing.hpp"
#include "support/files.hpp"

namespace pincheck {

inline constexpr const char* worst_cases_folder = "worst-cases";

struct SavedWorstCase {
  // Both are empty if they could not be written, which spoils no pass.
  fs::path slowest;
  fs::path most_memory;
  // Says where they are, or why not.
  Sentence remark;
};

// As board files that begin with the subject's name, in place of its earlier ones.
SavedWorstCase save(const WorstCase& worst, const std::string& subject, const fs::path& folder);

}  // namespace pincheck
