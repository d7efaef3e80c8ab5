// Which lines of a subject's source some inputs run.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "support/text.hpp"

namespace pincheck {

struct FileCoverage {
  // `was_run` has each line that holds code, by its number from 1.
  FileCoverage(std::string file, std::string_view text, const std::map<int, bool>& was_run)
      : name(std::move(file)), lines(was_run.size()) {
    const std::vector<std::string_view> all = lines_of(text);
    for (const auto& [number, is_run] : was_run) {
      if (!is_run) missed[number] = number <= all.size() ? trimmed(all[number - 1]) : "";
    }
  }

  std::string name;
  std::size_t lines = 0;
  // With their text.
  std::map<int, std::string> missed;
};

struct LineCoverage {
  std::vector<FileCoverage> files;
  // Why there are none, or what was left out.
  std::vector<std::string> notes;
};

}  // namespace pincheck
