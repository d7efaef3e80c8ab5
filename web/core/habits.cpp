#include "web/core/habits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "support/text.hpp"
#include "web/core/respelling.hpp"

namespace pincheck::web {
namespace {

// New spellings for some tokens, by their index.
using Spellings = std::map<std::size_t, std::string>;

std::string with_spellings(const std::string& source, const Tokens& tokens,
                           const Spellings& spellings) {
  return respelt(source, tokens, [&](std::size_t at) {
    return spellings.contains(at) ? spellings.at(at) : std::string(tokens[at].text);
  });
}

// The type that each conversion of a format reads, or none if it is no whole number.
std::vector<std::string_view> types_read_by(std::string_view format) {
  std::vector<std::string_view> types;
  for (std::size_t at = format.find('%'); at < format.size(); at = format.find('%', at + 1)) {
    const std::size_t first = at;
    at = format.find_first_not_of("-+ #.0123456789hlz", at + 1);
    if (at == std::string_view::npos) break;
    if (format[at] == '%') continue;
    const bool is_wide = contains(format.substr(first, at - first), "ll");
    types.emplace_back(!contains("diuxXc", format.substr(at, 1)) ? ""
                       : is_wide                                 ? "long long"
                                                                 : "int");
  }
  return types;
}

// From the first comma of a call on: its commas, and its closing parenthesis.
std::vector<std::size_t> separators_from(const Tokens& tokens, std::size_t at) {
  std::vector<std::size_t> separators;
  for (int depth = 0; at < tokens.size() && depth >= 0; ++at) {
    const std::string_view text = tokens[at].text;
    depth += contains("([{", text) ? 1 : contains(")]}", text) ? -1 : 0;
    if (depth < 0 || (depth == 0 && text == ",")) separators.push_back(at);
  }
  return separators;
}

// The array whose last size ends at that bracket.
std::size_t name_before(const Tokens& tokens, std::size_t at) {
  for (int depth = 0; at > 0 && (depth > 0 || tokens[at].text == "]"); --at)
    depth += tokens[at].text == "]" ? 1 : tokens[at].text == "[" ? -1 : 0;
  return at;
}

bool refuses_initializer(std::string_view log, std::string_view source, const Token& name) {
  const auto line = 1 + std::ranges::count(source.substr(0, name.offset), '\n');
  return std::ranges::any_of(lines_of(log), [&](std::string_view complaint) {
    return contains(complaint, fmt::format(":{}:", line)) && contains(complaint, "variable-sized");
  });
}

// Whether gcc would not have read that header. libc++ keeps parts of <algorithm> in
// __algorithm/, and declares <queue> ahead in __fwd/queue.h.
bool is_uninvited(std::string_view path, std::string_view source, bool is_ambiguous) {
  if (contains(source, "stdc++.h")) return false;
  if (contains(path, "math"))
    return !contains_any(source, {"<cmath>", "math.h", "<complex>", "<random>", "<valarray>"});
  if (contains_any(path, {"/string.h", "/strings.h", "/cstring"}))
    return !contains_any(source, {"<cstring>", "string.h", "strings.h", "memory.h"});
  const std::string header =
      replaced(replaced(std::string(after(path, "/v1/")), "__fwd/", ""), "__", "");
  return is_ambiguous && !contains(source, fmt::format("<{}>", before(before(header, "/"), ".")));
}

// The names at which the log has an error, with a note in such a header.
std::set<std::string_view> uninvited_names(std::string_view source, const Tokens& tokens,
                                           std::string_view log) {
  std::set<std::string_view> names;
  std::string_view error;
  for (const std::string_view line : lines_of(log)) {
    if (contains(line, ": error: ")) error = line;
    if (!line.starts_with("/usr/") ||
        !is_uninvited(before(line, ":"), source, error.ends_with("is ambiguous")))
      continue;
    const std::string_view place = before(error, " error: ");
    for (const Token& token : tokens) {
      const std::string_view lead = source.substr(0, token.offset);
      if (place.ends_with(fmt::format(":{}:{}:", 1 + std::ranges::count(lead, '\n'),
                                      token.offset - lead.rfind('\n'))))
        names.insert(token.text);
    }
  }
  return names;
}

}  // namespace

// Anything but a whole number stays as wrong as it is for the judge.
const char* const printf_argument_flag =
    "-DPINCHECK_AS(type,value)="
    "__builtin_choose_expr(__builtin_classify_type(value)==1,(type)(value),(value))";

std::string with_fitting_printf_arguments(const std::string& source) {
  const Tokens tokens = tokens_of(source);
  Spellings spellings;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view format = text_at(tokens, at + 2);
    if (!tokens[at].text.starts_with("printf") || !format.starts_with('"') ||
        text_at(tokens, at + 3) != ",")
      continue;
    const std::vector<std::string_view> types = types_read_by(format);
    const std::vector<std::size_t> separators = separators_from(tokens, at + 3);
    if (separators.size() != types.size() + 1) continue;
    for (std::size_t index = 0; index < types.size(); ++index) {
      if (types[index].empty()) continue;
      const std::size_t before = separators[index];
      const std::size_t after = separators[index + 1];
      spellings.try_emplace(before, ",").first->second +=
          " PINCHECK_AS(" + std::string(types[index]) + ',';
      spellings[after] = ')' + std::string(tokens[after].text);
    }
  }
  return with_spellings(source, tokens, spellings);
}

std::string with_cleared_arrays(const std::string& source, std::string_view log) {
  const Tokens tokens = tokens_of(source);
  Spellings spellings;
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (tokens[at - 1].text != "]" || tokens[at].text != "=" || text_at(tokens, at + 1) != "{")
      continue;
    std::size_t end = at + 2;
    while (text_at(tokens, end) == "0" || text_at(tokens, end) == "false" ||
           text_at(tokens, end) == ",")
      ++end;
    const Token& name = tokens[name_before(tokens, at - 1)];
    if (text_at(tokens, end) != "}" || text_at(tokens, end + 1) != ";" ||
        !refuses_initializer(log, source, name))
      continue;
    spellings[at] = fmt::format("; __builtin_memset({0}, 0, sizeof {0})", name.text);
    for (; end > at; --end) spellings[end] = "";
  }
  return with_spellings(source, tokens, spellings);
}

std::string without_clashes(const std::string& source, std::string_view log) {
  const Tokens tokens = tokens_of(source);
  const std::set<std::string_view> uninvited = uninvited_names(source, tokens, log);
  return respelt(source, tokens, [&](std::size_t at) {
    const std::string name(tokens[at].text);
    const auto precedes = [&](std::string_view sign) { return text_at(tokens, at - 1) == sign; };
    // These belong to the library: a header, std::count, and set.count(...).
    const bool is_member = precedes(".") || (precedes(">") && text_at(tokens, at - 2) == "-");
    const bool is_foreign = (precedes("<") && text_at(tokens, at - 2) == "include") ||
                            (precedes(":") && text_at(tokens, at - 3) == "std") ||
                            (is_member && text_at(tokens, at + 1) == "(");
    return uninvited.contains(name) && !is_foreign ? name + '_' : name;
  });
}

}  // namespace pincheck::web
