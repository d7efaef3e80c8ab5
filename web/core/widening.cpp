#include "web/core/widening.hpp"

#include <cctype>
#include <map>

#include "support/text.hpp"
#include "web/core/respelling.hpp"

namespace pincheck::web {
namespace {

const std::map<std::string_view, std::string_view> wider_names{
    {"LONG_MAX", "LLONG_MAX"},
    {"LONG_MIN", "LLONG_MIN"},
    {"ULONG_MAX", "ULLONG_MAX"},
    {"labs", "llabs"},
    {"atol", "atoll"},
    {"to_ulong", "to_ullong"},
    {"__builtin_clzl", "__builtin_clzll"},
    {"__builtin_ctzl", "__builtin_ctzll"},
    {"__builtin_popcountl", "__builtin_popcountll"}};

const std::map<std::string_view, std::string_view> wider_sizes{
    {"size_t", "__UINT64_TYPE__"},    {"ssize_t", "__INT64_TYPE__"},
    {"ptrdiff_t", "__INT64_TYPE__"},  {"intptr_t", "__INT64_TYPE__"},
    {"uintptr_t", "__UINT64_TYPE__"}, {"SIZE_MAX", "__UINT64_MAX__"}};

bool is_lone_long(const Tokens& tokens, std::size_t at) {
  const auto is = [&](std::size_t index, std::string_view word) {
    return text_at(tokens, index) == word;
  };
  const auto is_partner = [&](std::size_t index) {
    return is(index, "long") || is(index, "double");
  };
  return is(at, "long") && !is_partner(at - 1) && !is_partner(at + 1);
}

// "1L" and "0xFFul", but not the "5L" of "0.5L".
std::string wider_number(std::string text, bool is_fraction) {
  const std::size_t at = text.find_first_of("lL");
  if (!is_fraction && at != std::string::npos && at == text.find_last_of("lL"))
    text.insert(at, 1, text[at]);
  return text;
}

// Where an integer has that length modifier, it gets "ll".
std::string wider_format(std::string text, char length) {
  for (std::size_t at = text.find('%'); at != std::string::npos; at = text.find('%', at + 1)) {
    at = text.find_first_not_of("-+ #.*0123456789", at + 1);
    if (at == std::string::npos) break;
    if (text[at] == length && contains("diuxX", text.substr(at + 1, 1))) text.replace(at, 1, "ll");
  }
  return text;
}

}  // namespace

std::string with_64_bit_longs(const std::string& source) {
  const Tokens tokens = tokens_of(source);
  // Without a long, "%lu" prints a size, which stays at 32 bits.
  bool has_long = contains(source, "int64_t");
  for (std::size_t at = 0; at < tokens.size(); ++at) has_long |= is_lone_long(tokens, at);

  return respelt(source, tokens, [&](std::size_t at) -> std::string {
    const std::string text(tokens[at].text);
    if (is_lone_long(tokens, at)) return "long long";
    if (wider_names.contains(text)) return std::string(wider_names.at(text));
    if (std::isdigit(static_cast<unsigned char>(text[0])) != 0)
      return wider_number(text, at > 0 && tokens[at - 1].text == ".");
    return has_long && text[0] == '"' ? wider_format(text, 'l') : text;
  });
}

std::string with_64_bit_sizes(const std::string& source) {
  std::string plain = source;
  for (const auto& [name, wider] : wider_sizes)
    plain = replaced(plain, "std::" + std::string(name), std::string(name));
  const Tokens tokens = tokens_of(plain);
  return respelt(plain, tokens, [&](std::size_t at) -> std::string {
    const std::string text(tokens[at].text);
    if (wider_sizes.contains(text)) return std::string(wider_sizes.at(text));
    return text[0] == '"' ? wider_format(text, 'z') : text;
  });
}

}  // namespace pincheck::web
