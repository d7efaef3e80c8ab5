#pragma once

namespace pincheck {

enum class Language { c, cpp, java, python };

constexpr bool is_native(Language language) {
  return language == Language::c || language == Language::cpp;
}

}  // namespace pincheck
