#include "support/tokens.hpp"

#include <algorithm>
#include <cctype>
#include <climits>
#include <cstdlib>
#include <limits>
#include <string>

namespace pincheck {
namespace {

std::size_t length_through(std::string_view text, std::size_t from, std::string_view closer,
                           bool has_escapes) {
  for (std::size_t at = from; at < text.size(); ++at) {
    if (text.substr(at).starts_with(closer)) return at + closer.size();
    if (has_escapes && text[at] == '\\') ++at;
  }
  return text.size();
}

}  // namespace

bool is_name_byte(unsigned char byte) {
  return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte >= 0x80;
}

std::set<int> literals_of(const Tokens& tokens) {
  std::set<int> literals;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (std::isdigit(static_cast<unsigned char>(tokens[at].text[0])) == 0) continue;
    std::string digits(tokens[at].text);
    std::erase(digits, '_');
    const long long number = std::min<long long>(std::strtoll(digits.c_str(), nullptr, 0), INT_MAX);
    literals.insert(static_cast<int>(number));
    const bool is_shift = at >= 2 && tokens[at - 1].text == "<" && tokens[at - 2].text == "<";
    if (is_shift && number < std::numeric_limits<int>::digits) literals.insert(1 << number);
  }
  return literals;
}

Tokens tokens_of(std::string_view source) {
  Tokens tokens;
  for (std::size_t offset = 0; offset < source.size();) {
    const std::string_view rest = source.substr(offset);
    const bool is_comment = rest.starts_with("//") || rest.starts_with("/*");
    std::size_t length =
        std::max<std::size_t>(1, std::ranges::find_if_not(rest, is_name_byte) - rest.begin());
    if (is_comment) {
      length = length_through(rest, 2, rest[1] == '/' ? "\n" : "*/", false);
    } else if (rest[0] == '"' || rest[0] == '\'') {
      const std::string_view quote = rest.substr(0, rest.starts_with("\"\"\"") ? 3 : 1);
      // An apostrophe between digits, or in the text of an #error, opens nothing that outlasts its
      // line.
      length = length_through(quote.size() == 1 ? rest.substr(0, rest.find('\n')) : rest,
                              quote.size(), quote, true);
    }
    if (!is_comment && std::isspace(static_cast<unsigned char>(rest[0])) == 0)
      tokens.push_back({rest.substr(0, length), offset});
    offset += length;
  }
  return tokens;
}

std::optional<std::size_t> find_tokens(const Tokens& tokens,
                                       std::initializer_list<std::string_view> texts) {
  const auto found =
      std::search(tokens.begin(), tokens.end(), texts.begin(), texts.end(),
                  [](const Token& token, std::string_view text) { return token.text == text; });
  return found == tokens.end() ? std::nullopt : std::optional<std::size_t>(found - tokens.begin());
}

}  // namespace pincheck
