// What one case or one game leaves behind for the next.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "solutions/repair/edits/offers.hpp"
#include "solutions/repair/edits/shapes.hpp"
#include "support/text.hpp"

namespace pincheck::repair {
namespace {

using namespace prior;

// Statements in which {0} stands for the variable, the most natural first.
using Forms = std::vector<std::string>;

std::string literally(std::string_view text) {
  return replaced(replaced(std::string(text), "{", "{{"), "}", "}}");
}

Forms scalar_resets(const Node& variable) {
  const Node* value = variable.child(Role::value);
  if (value != nullptr && value->kind != Kind::list)
    return {"{0} = " + literally(value->text) + ';'};
  return {contains(variable.type, "bool") ? "{0} = false;" : "{0} = 0;"};
}

Forms native_resets(const Node& variable) {
  const std::string& type = variable.type;
  const bool is_array = type.ends_with(']');
  if (!contains(type, "std::") || (is_array && type.starts_with("std::pair"))) {
    if (!is_array) return scalar_resets(variable);
    return {"memset({0}, 0, sizeof({0}));", "memset({0}, -1, sizeof({0}));"};
  }
  if (contains(type, "][")) return {"for (auto& row : {0}) for (auto& each : row) each.clear();"};
  const std::string each = "for (auto& each : {0}) each.clear();";
  if (is_array) return {each};
  if (contains_any(type, {"queue", "stack"})) return {"{0} = {{}};"};
  if (type.starts_with("std::vector<std::vector")) return {"{0}.clear();", each};
  return {"{0}.clear();", "{0}.assign({0}.size(), {{}});"};
}

Forms java_resets(const Node& variable) {
  const std::string& type = variable.type;
  const Node* value = variable.child(Role::value);
  const std::string element = type.substr(0, type.find('['));
  const bool is_primitive = is_one_of(element, {"int", "long", "short", "byte", "char", "boolean"});
  if (is_primitive && element == type) return scalar_resets(variable);
  Forms forms;
  const bool is_collection =
      contains_any(element, {"List", "Map", "Set", "Queue", "Deque", "Stack"});
  if (is_collection && element == type) forms.emplace_back("{0}.clear();");
  if (value != nullptr && value->text.starts_with("new"))
    forms.push_back("{0} = " + literally(value->text) + ';');
  if (is_collection && element != type)
    forms.push_back("for (" + element + " each : {0}) if (each != null) each.clear();");
  const auto nothings = element == "boolean" ? Forms{"false"}
                        : is_primitive       ? Forms{"0", "-1"}
                                             : Forms{"null"};
  for (const std::string& nothing : nothings) {
    if (type == element + "[]") forms.push_back("java.util.Arrays.fill({0}, " + nothing + ");");
    if (type == element + "[][]")
      forms.push_back(fmt::format("for ({}[] each : {{0}}) java.util.Arrays.fill(each, {});",
                                  element, nothing));
  }
  return forms;
}

// Python's variables have no declaration, but their first assignment is repeated as any other.
Forms resets_of(const Syntax& syntax, const Node& variable) {
  if (syntax.language == Language::java) return java_resets(variable);
  if (!syntax.is_python()) return native_resets(variable);
  if (variable.type == "container") return {"{0}.clear()", "for each in {0}: each.clear()"};
  return {"{0} = 0"};
}

// Only what changes within the loop, or in a function that it may call, needs a reset.
bool changes_within(const Syntax& syntax, std::string_view name, const Node& body, bool is_global) {
  return std::ranges::any_of(
      is_global ? syntax.root().subtree() : body.subtree(), [&](const Node* node) {
        const bool is_method_call = node->kind == Kind::call && !node->children.empty() &&
                                    node->children[0]->kind == Kind::member;
        const Node* target = is_method_call ? node : target_of(*node);
        if (node->kind == Kind::variable && syntax.is_python() && body.holds(*node)) target = node;
        const Node* root = target != nullptr ? root_name(*target) : nullptr;
        return root != nullptr && root->text == name &&
               (body.holds(*node) || node->enclosing(Kind::function) != nullptr);
      });
}

Splices needed_header(const Offers& offers, const std::string& reset) {
  const std::string& text = offers.syntax.text;
  if (!reset.starts_with("memset") ||
      contains_any(text, {"<cstring>", "<string.h>", "<memory.h>", "<bits/"}))
    return {};
  const std::size_t place =
      text.find("#include <") == std::string::npos ? 0 : text.find("#include <");
  return {{place, place, "#include <string.h>" + offers.layout.line_end()}};
}

void offer_cleared_variables(Offers& offers, const Node& body, double weight) {
  const Syntax& syntax = offers.syntax;
  const Node& first = *body.statements().front();
  for (const Node* variable : syntax.variables_at(first)) {
    const bool is_global = variable->enclosing(Kind::function) == nullptr;
    if (body.parent->holds(*variable) && !syntax.is_python()) continue;
    if (!changes_within(syntax, variable->name, body, is_global)) continue;
    double share = syntax.is_python() ? weight * possible : weight;
    for (const std::string& form : resets_of(syntax, *variable)) {
      const std::string reset = fmt::format(fmt::runtime(form), variable->name);
      offers.add(EditKind::reset, share, first,
                 offers.layout.before(first, reset) + needed_header(offers, reset));
      share *= likely;
    }
  }
}

// It sets something up, and takes nothing from the input.
bool is_preparation(const Syntax& syntax, const Node& statement) {
  if (contains_any(statement.text,
                   {"input", "read", "next", "scanf", "cin", "print", "cout", "open", "System."}))
    return false;
  if (statement.kind == Kind::action) return true;
  return statement.kind == (syntax.is_python() ? Kind::action : Kind::declaration) ||
         statement.kind == Kind::loop;
}

// What is prepared once before a loop may belong at the top of each round.
void offer_repeated_preparations(Offers& offers, const Node& body, double weight) {
  const Layout& layout = offers.layout;
  const Node& first = *body.statements().front();
  for (const Node* inner = body.parent; inner->parent != nullptr; inner = inner->parent) {
    if (inner->parent->kind != Kind::block) continue;
    for (const Node* earlier : inner->parent->children) {
      if (earlier == inner) break;
      const Nodes parts = earlier->subtree();
      const bool is_spoilt = std::ranges::any_of(parts, [&](const Node* part) {
        const Node* target = part->kind == Kind::variable ? part : target_of(*part);
        if (part->kind == Kind::call && earlier->kind == Kind::action)
          return part->parent == earlier;
        const Node* root = target != nullptr ? root_name(*target) : nullptr;
        return root != nullptr &&
               changes_within(offers.syntax, root->name.empty() ? root->text : root->name, body,
                              true);
      });
      if (!is_preparation(offers.syntax, *earlier) || !is_spoilt) continue;
      const Splices repeat = layout.before(first, layout.lifted(*earlier));
      offers.add(EditKind::reset, weight, first, repeat + layout.without(*earlier));
      if (earlier->kind != Kind::declaration)
        offers.add(EditKind::reset, weight * likely, first, repeat);
    }
    weight *= likely;
  }
}

// A local that is static, or has no first value, begins with what the last round left.
void offer_fresh_local(Offers& offers, const Node& variable) {
  const Node* declaration = variable.parent;
  if (declaration->kind != Kind::declaration || offers.syntax.language == Language::java) return;
  constexpr std::string_view word = "static ";
  if (declaration->text.starts_with(word))
    offers.replace(EditKind::reset, likely, variable, declaration->text.substr(0, word.size()), "");
  if (variable.child(Role::value) == nullptr && !contains(variable.type, "std::"))
    offers.add(EditKind::reset, possible, variable,
               {{variable.end, variable.end, variable.type.ends_with(']') ? " = {0}" : " = 0"}});
}

}  // namespace

void offer_resets(Offers& offers) {
  for (const Node* owner : offers.syntax.all({Kind::loop, Kind::function})) {
    const Node* body = owner->child(Role::body);
    if (body == nullptr || body->statements().empty()) continue;
    const Nodes parts = body->subtree();
    const auto depth = std::ranges::count(parts, Kind::loop, &Node::kind);
    // The loop over the cases holds every other, and the loop of a game does not count its rounds.
    const bool is_outermost = owner->kind == Kind::loop && owner->enclosing(Kind::loop) == nullptr;
    const bool prints = contains_any(body->text, {"print", "cout", "write", "'#", "\"#"});
    const double weight = is_outermost && prints                       ? common
                          : depth > 0 || owner->kind == Kind::function ? unlikely
                                                                       : remote;
    offer_cleared_variables(offers, *body, weight);
    if (owner->kind == Kind::loop)
      offer_repeated_preparations(offers, *body, std::max(weight, depth > 0 ? possible : unlikely));
  }
  for (const Node* variable : offers.syntax.all({Kind::variable}))
    offer_fresh_local(offers, *variable);
}

}  // namespace pincheck::repair
