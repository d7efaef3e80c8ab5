// Bytes as text, by ICU. A board's digits need none of this unless they were saved as UTF-16.
#pragma once

#include <string>
#include <string_view>

namespace pincheck {

struct Encoding {
  // As ICU knows it.
  std::string name;
  // The byte order mark that the text begins with, if any.
  std::string mark;
};

Encoding encoding_of(std::string_view bytes);

// Without the mark.
std::string from_utf8(std::string_view text, const Encoding& encoding);

// UTF-8 without a byte order mark, from UTF-8, UTF-16 or CP949.
std::string to_utf8(std::string_view bytes);

bool has_utf16_mark(std::string_view first_bytes);

}  // namespace pincheck
