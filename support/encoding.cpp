#include "support/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

namespace pincheck {

// Editors mark UTF-16, and Korean Windows saves whatever is not Unicode as CP949.
Encoding encoding_of(std::string_view bytes) {
  if (has_utf16_mark(bytes))
    return {bytes[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE", std::string(bytes.substr(0, 2))};
  UErrorCode as_utf8 = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int>(bytes.size()), &as_utf8);
  if (as_utf8 == U_INVALID_CHAR_FOUND) return {"windows-949", ""};
  constexpr const char* utf8_mark = "\xEF\xBB\xBF";
  return {"UTF-8", bytes.starts_with(utf8_mark) ? utf8_mark : ""};
}

std::string from_utf8(std::string_view text, const Encoding& encoding) {
  const icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
  const char* const name = encoding.name.c_str();
  std::string bytes(letters.extract(0, letters.length(), nullptr, 0, name), '\0');
  letters.extract(0, letters.length(), bytes.data(), bytes.size(), name);
  return bytes;
}

std::string to_utf8(std::string_view bytes) {
  const Encoding encoding = encoding_of(bytes);
  bytes.remove_prefix(encoding.mark.size());
  const icu::UnicodeString text(bytes.data(), static_cast<int>(bytes.size()),
                                encoding.name.c_str());
  std::string utf8;
  return text.toUTF8String(utf8);
}

bool has_utf16_mark(std::string_view first_bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const char* name = ucnv_detectUnicodeSignature(
      first_bytes.data(), static_cast<int>(first_bytes.size()), nullptr, &status);
  return name != nullptr && std::string_view(name).starts_with("UTF-16");
}

}  // namespace pincheck
