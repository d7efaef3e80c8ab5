#include "harness/solution/source_text.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <map>
#include <vector>

#include "support/errors.hpp"

namespace pincheck {
namespace {

// Nothing if the text is not in that encoding, unless strays are to be replaced.
std::optional<std::string> decoded(std::string text, const char* encoding, bool replaces_strays) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw_errno(std::string("cannot decode ") + encoding);
  std::string result(3 * text.size() + 4, '\0');
  char* from = text.data();
  char* to = result.data();
  std::size_t left = text.size();
  std::size_t room = result.size();
  while (iconv(converter, &from, &left, &to, &room) == SIZE_MAX && replaces_strays) {
    ++from, --left;
    *to++ = '?', --room;
  }
  iconv_close(converter);
  if (left > 0) return std::nullopt;
  return result.substr(0, result.size() - room);
}

struct Token {
  std::string_view text;
  std::size_t offset;
};

bool is_name_byte(unsigned char byte) {
  return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte >= 0x80;
}

std::size_t length_through(std::string_view text, std::size_t from, std::string_view closer,
                           bool has_escapes) {
  for (std::size_t at = from; at < text.size(); ++at) {
    if (text.substr(at).starts_with(closer)) return at + closer.size();
    if (has_escapes && text[at] == '\\') ++at;
  }
  return text.size();
}

// Names, literals and single signs, without comments.
std::vector<Token> java_tokens(std::string_view source) {
  std::vector<Token> tokens;
  for (std::size_t offset = 0; offset < source.size();) {
    const std::string_view rest = source.substr(offset);
    const bool is_comment = rest.starts_with("//") || rest.starts_with("/*");
    std::size_t length =
        std::max<std::size_t>(1, std::ranges::find_if_not(rest, is_name_byte) - rest.begin());
    if (is_comment) {
      length = length_through(rest, 2, rest[1] == '/' ? "\n" : "*/", false);
    } else if (rest[0] == '"' || rest[0] == '\'') {
      const std::string_view quote = rest.substr(0, rest.starts_with("\"\"\"") ? 3 : 1);
      length = length_through(rest, quote.size(), quote, true);
    }
    if (!is_comment && std::isspace(static_cast<unsigned char>(rest[0])) == 0)
      tokens.push_back({rest.substr(0, length), offset});
    offset += length;
  }
  return tokens;
}

// The wrapper for the first argument of the call whose name is at `index`, if it needs one.
std::optional<std::string_view> wrapper_for(const std::vector<Token>& tokens, std::size_t index) {
  static const std::map<std::string_view, std::string_view> constructors{
      {"FileInputStream", "reading"},  {"FileReader", "reading"}, {"Scanner", "scanning"},
      {"FileOutputStream", "writing"}, {"FileWriter", "writing"}, {"PrintWriter", "writing"},
      {"PrintStream", "writing"}};
  static const std::map<std::string_view, std::string_view> file_methods{
      {"newBufferedReader", "reading"}, {"newInputStream", "reading"}, {"readAllLines", "reading"},
      {"readAllBytes", "reading"},      {"readString", "reading"},     {"lines", "reading"},
      {"newBufferedWriter", "writing"}, {"newOutputStream", "writing"}};
  const std::string_view name = tokens[index].text;
  const std::string_view previous = tokens[index - 1].text;
  const std::string_view owner = previous == "." ? tokens[index - 2].text : "";
  if (owner == "System" && name == "setIn") return "replacingInput";
  if (owner == "Files" && file_methods.contains(name)) return file_methods.at(name);
  const bool is_construction = previous == "new" || owner == "io" || owner == "util";
  if (is_construction && constructors.contains(name)) return constructors.at(name);
  return std::nullopt;
}

int nesting_of(std::string_view token) {
  if (token == "(" || token == "{" || token == "[") return 1;
  return token == ")" || token == "}" || token == "]" ? -1 : 0;
}

}  // namespace

std::string source_as_utf8(std::string_view bytes) {
  const bool is_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  std::optional<std::string> text =
      decoded(std::string(bytes), is_utf16 ? "UTF-16" : "UTF-8", is_utf16);
  if (!text) text = decoded(std::string(bytes), "CP949", true);
  constexpr std::string_view byte_order_mark = "\uFEFF";
  return text->substr(text->starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

std::optional<std::string> java_public_type(std::string_view source) {
  const std::vector<Token> tokens = java_tokens(source);
  int depth = 0;
  bool is_public = false;
  for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
    const std::string_view text = tokens[index].text;
    depth += nesting_of(text);
    if (depth != 0) continue;
    is_public |= text == "public";
    if (is_public &&
        (text == "class" || text == "interface" || text == "enum" || text == "record")) {
      const std::string_view name = tokens[index + 1].text;
      if (std::ranges::all_of(name, is_name_byte)) return std::string(name);
    }
  }
  return std::nullopt;
}

std::string with_java_files_redirected(std::string_view source) {
  const std::vector<Token> tokens = java_tokens(source);
  // From the end backwards, so that no insertion moves the place of another.
  std::multimap<std::size_t, std::string, std::greater<>> insertions;
  for (std::size_t index = 2; index + 2 < tokens.size(); ++index) {
    const std::optional<std::string_view> wrapper =
        tokens[index + 1].text == "(" ? wrapper_for(tokens, index) : std::nullopt;
    if (!wrapper) continue;
    std::size_t end = index + 2;
    for (int depth = 0; end < tokens.size(); depth += nesting_of(tokens[end++].text)) {
      if (depth == 0 && (tokens[end].text == "," || tokens[end].text == ")")) break;
    }
    if (end == tokens.size() || end == index + 2) continue;
    insertions.emplace(tokens[index + 2].offset,
                       "pincheck.Redirect." + std::string(*wrapper) + '(');
    insertions.emplace(tokens[end].offset, ")");
  }
  std::string result(source);
  for (const auto& [offset, text] : insertions) result.insert(offset, text);
  return result;
}

}  // namespace pincheck
