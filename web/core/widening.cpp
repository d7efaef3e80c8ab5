#include "web/core/widening.hpp"

#include <cctype>
#include <map>

#include "harness/subjects/source/tokens.hpp"
#include "support/text.hpp"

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

bool is_lone_long(const Tokens& tokens, std::size_t at) {
  // Before the first token, the index wraps round to beyond the last.
  const auto is = [&](std::size_t index, std::string_view word) {
    return index < tokens.size() && tokens[index].text == word;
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

std::string wider_format(std::string text) {
  for (std::size_t at = text.find('%'); at != std::string::npos; at = text.find('%', at + 1)) {
    at = text.find_first_not_of("-+ #.*0123456789", at + 1);
    if (at == std::string::npos) break;
    if (text[at] == 'l' && contains("diuxX", text.substr(at + 1, 1))) text.insert(at, "l");
  }
  return text;
}

}  // namespace

std::string with_64_bit_longs(const std::string& source) {
  const Tokens tokens = tokens_of(source);
  // Without a long, "%lu" prints a size, which stays at 32 bits.
  bool has_long = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) has_long |= is_lone_long(tokens, at);

  std::string result;
  std::size_t done = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const auto [text, offset] = tokens[at];
    result.append(source, done, offset - done);
    done = offset + text.size();
    if (is_lone_long(tokens, at)) {
      result += "long long";
    } else if (wider_names.contains(text)) {
      result += wider_names.at(text);
    } else if (std::isdigit(static_cast<unsigned char>(text[0])) != 0) {
      result += wider_number(std::string(text), at > 0 && tokens[at - 1].text == ".");
    } else {
      result += has_long && text[0] == '"' ? wider_format(std::string(text)) : std::string(text);
    }
  }
  return result + source.substr(done);
}

}  // namespace pincheck::web
