#include "solutions/java_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "support/tokens.hpp"

namespace pincheck {
namespace {

// The wrapper for the first argument of the call whose name is at `index`, if it needs one.
std::optional<std::string_view> wrapper_for(const Tokens& tokens, std::size_t index) {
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

// The last token of the bracketed part or the statement that begins at `index`.
std::size_t end_of(const Tokens& tokens, std::size_t index) {
  const bool is_bracketed = tokens[index].text == "(";
  for (int depth = 0; index + 1 < tokens.size(); ++index) {
    const std::string_view text = tokens[index].text;
    depth += nesting_of(text);
    const bool ends_a_statement = (text == ";" || text == "}") && tokens[index + 1].text != "else";
    if (depth <= 0 && (is_bracketed || ends_a_statement)) break;
  }
  return index;
}

// From the end backwards, so that no insertion moves the place of another.
using Insertions = std::multimap<std::size_t, std::string, std::greater<>>;

std::string with_insertions(std::string_view source, const Insertions& insertions) {
  std::string result(source);
  for (const auto& [offset, text] : insertions) result.insert(offset, text);
  return result;
}

}  // namespace

std::optional<std::string> java_public_type(std::string_view source) {
  const Tokens tokens = tokens_of(source);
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
  const Tokens tokens = tokens_of(source);
  Insertions insertions;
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
  return with_insertions(source, insertions);
}

std::string with_java_loops_counted(std::string_view source) {
  const Tokens tokens = tokens_of(source);
  const auto line_of = [&](std::size_t index) {
    return 1 + std::ranges::count(source.substr(0, tokens[index].offset), '\n');
  };
  Insertions insertions;
  std::set<std::size_t> ends_of_do;
  for (std::size_t index = 0; index + 2 < tokens.size(); ++index) {
    const std::string_view word = tokens[index].text;
    const bool has_header = (word == "for" || word == "while") && tokens[index + 1].text == "(";
    if ((!has_header && word != "do") || ends_of_do.contains(index)) continue;
    const std::size_t body = (has_header ? end_of(tokens, index + 1) : index) + 1;
    if (body == tokens.size()) break;
    std::size_t last = end_of(tokens, body);
    if (!has_header && last + 1 < tokens.size()) ends_of_do.insert(++last);
    // This form fits before any statement, and changes nothing in what the compiler can prove.
    insertions.emplace(tokens[body].offset,
                       fmt::format(" if (pincheck.Count.tick({}, {})) throw null; else ",
                                   line_of(index), line_of(last)));
  }
  return with_insertions(source, insertions);
}

}  // namespace pincheck
