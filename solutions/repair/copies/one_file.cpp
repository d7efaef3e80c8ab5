#include "solutions/repair/copies/one_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/process.hpp"
#include "support/text.hpp"
#include "support/tokens.hpp"

namespace pincheck::repair {
namespace {

// The compiler is told that each copy is a file of this name and a number.
constexpr std::string_view copy_prefix = "pincheck-copy-";

// "include" for `# include <vector>`; empty for a line that is no directive.
std::string_view directive_of(std::string_view line) {
  if (!trimmed(line).starts_with('#')) return {};
  const Tokens tokens = tokens_of(line);
  return tokens.size() < 2 ? std::string_view{} : tokens[1].text;
}

// The headers are read once, outside every namespace, under the conditions that they had.
std::string headers_of(std::string_view text) {
  std::string headers;
  for (const std::string_view line : lines_of(text)) {
    if (is_one_of(directive_of(line),
                  {"include", "if", "ifdef", "ifndef", "elif", "else", "endif"}))
      headers.append(line.substr(0, line.find("/*"))) += '\n';
  }
  return headers;
}

// A pragma that optimizes would cost time, and hold for all the later copies.
std::string without_headers(std::string_view text) {
  std::string rest;
  for (const std::string_view line : lines_of(text))
    rest.append(is_one_of(directive_of(line), {"include", "pragma"}) ? "" : line) += '\n';
  return rest;
}

// Under another name, main no longer returns 0 by itself.
std::string with_main_ending(std::string text) {
  const Tokens tokens = tokens_of(text);
  std::optional<std::size_t> at = find_tokens(tokens, {"main", "("});
  if (!at) at = find_tokens(tokens, {"_tmain", "("});
  int depth = 0;
  for (std::size_t index = at.value_or(tokens.size()); index < tokens.size(); ++index) {
    if (tokens[index].text == "{") ++depth;
    if (tokens[index].text == "}" && --depth == 0)
      return text.insert(tokens[index].offset, "__builtin_exit(0);");
  }
  return text;
}

// Those that the file defines at its top level.
std::set<std::string> global_names(const Syntax& syntax) {
  std::set<std::string> names;
  for (const Node* node : syntax.all({Kind::function, Kind::variable, Kind::type})) {
    const bool is_global =
        node->parent->kind == Kind::file ||
        (node->type == "enumerator" && node->enclosing(Kind::function) == nullptr);
    const bool is_prototype = node->kind == Kind::function && node->child(Role::body) == nullptr;
    if (is_global && !is_prototype && node->type != "macro" && !node->name.empty() &&
        std::ranges::all_of(node->name, is_name_byte))
      names.insert(node->name);
  }
  return names;
}

Words macros_of(const Syntax& syntax) {
  Words macros;
  for (const Node* node : syntax.root().children) {
    if (node->type == "macro") macros.push_back(node->name);
  }
  return macros;
}

// The structs that depend on nothing else in the file. If all copies share them, the library's
// templates are instantiated for them once, which would otherwise take most of the time.
Words shared_types(const Syntax& syntax) {
  std::set<std::string> others = global_names(syntax);
  for (const std::string& macro : macros_of(syntax)) others.insert(macro);
  const auto is_operator = [](const std::string& name) { return name.starts_with("operator"); };
  Words types;
  for (const Node* node : syntax.root().children) {
    // Templates look for a free operator in its type's own namespace.
    if (node->kind == Kind::function && is_operator(node->name)) return {};
    if (node->kind != Kind::type || !node->text.ends_with('}') ||
        !trimmed(std::string_view(syntax.text).substr(node->end)).starts_with(';'))
      continue;
    const auto is_foreign = [&](const Token& token) {
      return token.text != node->name && others.contains(std::string(token.text));
    };
    const auto is_defined_elsewhere = [](const Node* member) {
      return member->kind == Kind::function && member->child(Role::body) == nullptr;
    };
    if (std::ranges::any_of(tokens_of(node->text), is_foreign) ||
        std::ranges::any_of(node->children, is_defined_elsewhere))
      continue;
    types.emplace_back(node->text);
    others.erase(node->name);
  }
  return types;
}

std::string in_namespace(std::string text, std::size_t copy, const Words& shared) {
  if (std::ranges::all_of(shared, [&](const std::string& type) { return contains(text, type); })) {
    for (const std::string& type : shared) text = replaced(text, type, "");
  }
  return fmt::format("namespace copy{} {{\n{}}}\n", copy, text);
}

std::string renamed(const std::string& text, std::size_t copy, const std::set<std::string>& names) {
  std::string before;
  std::string after;
  for (const std::string& name : names) {
    before += fmt::format("#define {0} copy{1}_{0}\n", name, copy);
    after += fmt::format("#undef {}\n", name);
  }
  return before + text + after;
}

}  // namespace

std::string one_file_of(const Syntax& syntax, std::span<const std::string> texts,
                        const std::vector<bool>& is_wanted) {
  const bool is_c = syntax.language == Language::c;
  const Words shared = is_c ? Words{} : shared_types(syntax);
  const std::set<std::string> names = global_names(syntax);
  const std::string linkage = is_c ? "extern" : "extern \"C\"";
  // An edit may call memset.
  std::string file = headers_of(syntax.text) + "#include <string.h>\n";
  file += linkage + " void pincheck_ran(int);\n";
  if (!shared.empty()) {
    const bool uses_std = find_tokens(tokens_of(syntax.text), {"namespace", "std"}).has_value();
    file += fmt::format("namespace shared {{\n{}\n{};\n", uses_std ? "using namespace std;" : "",
                        joined(shared, ";\n"));
  }
  std::string mains;
  for (std::size_t copy = 0; copy < texts.size(); ++copy) {
    if (!is_wanted[copy]) {
      mains += "0,\n";
      continue;
    }
    const std::string text = with_main_ending(without_headers(texts[copy]));
    file += fmt::format("#line 1 \"{}{}\"\n", copy_prefix, copy);
    file += is_c ? renamed(text, copy, names) : in_namespace(text, copy, shared);
    for (const std::string& macro : macros_of(syntax)) file += "#undef " + macro + '\n';
    mains += fmt::format("(int (*)(int, char**)){}copy{}{}main,\n",
                         shared.empty() ? "" : "shared::", copy, is_c ? "_" : "::");
  }
  return fmt::format(
      "{}{}#line 1 \"mains\"\n{} int (*const pincheck_mains[])(int, char**) = {{\n{}}};\n", file,
      shared.empty() ? "" : "}\n", linkage, mains);
}

std::set<std::size_t> copies_blamed_in(std::string_view errors) {
  std::set<std::size_t> copies;
  for (const std::string_view line : lines_of(errors)) {
    // An error in a template is followed back to the copy that instantiated it.
    if (line.starts_with(copy_prefix) &&
        contains_any(line, {"error", "from here", "requested here"}))
      copies.insert(std::atoi(&line[copy_prefix.size()]));
  }
  return copies;
}

}  // namespace pincheck::repair
