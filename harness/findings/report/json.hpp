#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "harness/findings/report/report.hpp"
#include "harness/findings/report/worst_case.hpp"

namespace pincheck {

using Json = nlohmann::ordered_json;

inline constexpr int finding_format = 1;

// Indented, with a final newline. Bytes that are not UTF-8 are replaced.
std::string to_text(const Json& json);

Json to_json(const Start& start);
Json to_json(const Reach& reach);
Json to_json(const WorstCase& worst, const SavedWorstCase& saved);

// The content of finding.json, for a finding stored in that folder.
Json to_json(const Finding& finding, const fs::path& folder);

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace pincheck
