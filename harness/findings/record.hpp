// Reading the JSON files that pincheck has stored.
#pragma once

#include <algorithm>

#include "harness/findings/cause.hpp"
#include "harness/findings/report/json.hpp"
#include "support/errors.hpp"

namespace pincheck {

// Nothing if the file is not there. Throws Damaged if it makes no sense, and UsageError if it is of
// a later format, which must be left alone.
template <typename Convert>
auto read_record(const fs::path& file, int known_format, Convert convert)
    -> std::optional<decltype(convert(Json()))> {
  const std::optional<std::string> text = read_if_present(file);
  if (!text) return std::nullopt;
  try {
    const Json json = Json::parse(*text);
    if (const int format = json.at("format"); format > known_format) {
      throw UsageError(file.string() + " has format " + std::to_string(format) +
                       ", which needs a later pincheck; this one reads format " +
                       std::to_string(known_format));
    }
    return convert(json);
  } catch (const Json::exception&) {
    throw Damaged("it is not the JSON that pincheck wrote");
  }
}

// Nothing for null, and for a key that an earlier release did not write.
template <typename Value>
std::optional<Value> optional_at(const Json& json, const char* key) {
  if (!json.contains(key) || json.at(key).is_null()) return std::nullopt;
  return json.at(key).get<Value>();
}

template <typename Enum>
Enum enum_named(const std::string& name, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw Damaged("it holds the unknown name " + name);
  return static_cast<Enum>(found - names.begin());
}

inline Cause cause_from(const Json& json) {
  return {enum_named<FailureKind>(json.at("kind"), failure_kind_names), json.at("site"),
          json.at("ingredients")};
}

}  // namespace pincheck
