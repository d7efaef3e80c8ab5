#include "support/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

namespace pincheck {

// Editors mark UTF-16, and Korean Windows saves whatever is not Unicode as CP949.
std::string to_utf8(std::string_view bytes) {
  const auto length = static_cast<int>(bytes.size());
  UErrorCode as_utf8 = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), length, &as_utf8);
  const char* unmarked = as_utf8 == U_INVALID_CHAR_FOUND ? "windows-949" : "UTF-8";
  const icu::UnicodeString text(bytes.data(), length, has_utf16_mark(bytes) ? "UTF-16" : unmarked);
  std::string utf8;
  return text.tempSubString(text.startsWith(u'\uFEFF') ? 1 : 0).toUTF8String(utf8);
}

bool has_utf16_mark(std::string_view first_bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const char* name = ucnv_detectUnicodeSignature(
      first_bytes.data(), static_cast<int>(first_bytes.size()), nullptr, &status);
  return name != nullptr && std::string_view(name).starts_with("UTF-16");
}

}  // namespace pincheck
