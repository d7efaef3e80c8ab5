#pragma once

#include <algorithm>
#include <vector>

#include "support/files.hpp"

namespace pincheck {

struct Place {
  fs::path file;
  // 0 for the file as a whole.
  int line = 0;
};

// The source files that are a subject's own, and not a library's.
struct OwnFiles {
  // Known by their names, since a compiler may record any path for them.
  std::vector<fs::path> sources;
  // With all that they hold, such as headers.
  std::vector<fs::path> folders;

  bool contains(const fs::path& file) const {
    const auto has_its_name = [&](const fs::path& source) {
      return source.filename() == file.filename();
    };
    const auto holds_it = [plain = file.lexically_normal()](const fs::path& folder) {
      // The root holds the system's libraries too, so only its own files count.
      if (!folder.has_relative_path()) return plain.parent_path() == folder;
      return plain.native().starts_with((folder / "").lexically_normal().native());
    };
    return std::ranges::any_of(sources, has_its_name) || std::ranges::any_of(folders, holds_it);
  }
};

}  // namespace pincheck
