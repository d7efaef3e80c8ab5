// Lists the syntax of a C or C++ file as syntax.hpp says. It is a program of its own so that
// pincheck need not load libclang to do anything else.
//
// usage: list-syntax FILE [COMPILER-FLAG...]
#include <clang-c/Index.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <vector>

#include "solutions/repair/clang/cursors.hpp"

namespace pincheck::repair {
namespace {

struct Word {
  Range range;
  CXTokenKind kind;
  std::string text;
};

class Lister {
 public:
  explicit Lister(CXTranslationUnit unit) : unit_(unit) {}

  void list_file() {
    const CXCursor file = clang_getTranslationUnitCursor(unit_);
    read_words(file);
    Cursors declarations;
    for (const CXCursor cursor : children_of(file)) {
      if (!is_in_main_file(cursor)) continue;
      if (cursor.kind == CXCursor_MacroExpansion) expansions_.push_back(range_of(cursor));
      if (cursor.kind == CXCursor_MacroDefinition) list_macro(cursor);
      if (clang_isDeclaration(cursor.kind) != 0) declarations.push_back(cursor);
    }
    for (const CXCursor cursor : declarations) list(cursor, 1, "none", range_of(cursor));
  }

 private:
  void read_words(CXCursor file) {
    CXToken* tokens = nullptr;
    unsigned count = 0;
    clang_tokenize(unit_, clang_getCursorExtent(file), &tokens, &count);
    for (unsigned at = 0; at < count; ++at) {
      const Word word{range_of(clang_getTokenExtent(unit_, tokens[at])),
                      clang_getTokenKind(tokens[at]),
                      taken(clang_getTokenSpelling(unit_, tokens[at]))};
      if (word.kind != CXToken_Comment) words_.emplace(word.range.begin, word);
    }
    clang_disposeTokens(unit_, tokens, count);
  }

  static void print(int depth, const std::string& kind, const std::string& role, Range range,
                    const std::string& name = "", const std::string& type = "") {
    std::cout << depth << '\t' << kind << '\t' << role << '\t' << range.begin << '\t' << range.end
              << '\t' << name << '\t' << type << '\n';
  }

  // All but the first, which is the macro's name.
  void list_words(int depth, Range range) {
    for (auto at = words_.upper_bound(range.begin); at != words_.lower_bound(range.end); ++at) {
      const Word& word = at->second;
      if (word.kind == CXToken_Keyword) continue;
      print(depth,
            word.kind == CXToken_Literal      ? "number"
            : word.kind == CXToken_Identifier ? "name"
                                              : "sign",
            "none", word.range);
    }
  }

  void list_macro(CXCursor cursor) {
    print(1, "variable", "none", range_of(cursor), spelling_of(cursor), "macro");
    list_words(2, range_of(cursor));
  }

  // Clang leaves the semicolon out of most statements.
  Range with_semicolon(Range range) const {
    const auto next = words_.lower_bound(range.end);
    if (next != words_.end() && next != words_.begin() && next->second.text == ";" &&
        std::prev(next)->second.text != ";")
      range.end = next->second.range.end;
    return range;
  }

  const Range* expansion_around(Range range) const {
    const auto found = std::ranges::find_if(expansions_, [&](Range expansion) {
      return expansion.begin <= range.begin && range.end <= expansion.end;
    });
    return found == expansions_.end() ? nullptr : &*found;
  }

  void list_statement(CXCursor cursor, int depth, const std::string& role) {
    const Range range = range_of(cursor);
    const Cursors children = children_of(cursor);
    if (clang_isExpression(cursor.kind) != 0) {
      print(depth, "action", role, with_semicolon(range));
      list(cursor, depth + 1, "none", range);
    } else if (kind_of(cursor) == "label" && !children.empty()) {
      const auto colon = std::prev(words_.lower_bound(range_of(children.back()).begin));
      print(depth, "label", role, {range.begin, colon->second.range.end});
      if (children.size() > 1) list(children[0], depth + 1, "value", range_of(children[0]));
      list_statement(children.back(), depth, role);
    } else {
      list(cursor, depth, role,
           cursor.kind == CXCursor_CompoundStmt ? range : with_semicolon(range));
    }
  }

  // `range` is the cursor's own with any parentheses or semicolon.
  void list(CXCursor cursor, int depth, const std::string& role, Range range) {
    const Range* expansion = expansion_around(range_of(cursor));
    if (expansion != nullptr && clang_isDeclaration(cursor.kind) == 0) {
      const bool is_constant =
          words_.upper_bound(expansion->begin) == words_.lower_bound(expansion->end);
      print(depth,
            clang_isStatement(cursor.kind) != 0 ? "action"
            : is_constant                       ? "name"
                                                : "other",
            role, range);
      return list_words(depth + 1, *expansion);
    }
    const Cursors children = operands_of(cursor);
    if (is_wrapper(cursor, children)) return list(children[0], depth, role, range);

    const std::string kind = kind_of(cursor, sign_after(children));
    const bool declares = clang_isDeclaration(cursor.kind) != 0;
    print(depth, kind, role, range, declares ? spelling_of(cursor) : "",
          declares ? type_of(cursor) : "");
    // The head of a loop may be a macro, as in REP(i, n).
    const Range* head = expansion_around({range.begin, range.begin + 1});
    const bool has_macro_head = head != nullptr && kind == "loop";
    if (has_macro_head) list_words(depth + 1, *head);
    for (std::size_t at = 0; at < children.size(); ++at) {
      const std::string child_role = role_of(cursor, children, at);
      if (cursor.kind == CXCursor_CompoundStmt || child_role == "body" ||
          child_role == "otherwise") {
        list_statement(children[at], depth + 1, child_role);
      } else if (!has_macro_head || clang_isStatement(children[at].kind) != 0) {
        list(children[at], depth + 1, child_role, range_of(children[at]));
      }
    }
  }

  std::string word_at(unsigned offset) const {
    const auto found = words_.lower_bound(offset);
    return found == words_.end() ? "" : found->second.text;
  }

  std::string sign_after(const Cursors& operands) const {
    return operands.empty() ? "" : word_at(range_of(operands[0]).end);
  }

  std::string role_of(CXCursor parent, const Cursors& children, std::size_t at) const {
    const bool is_last = at + 1 == children.size();
    const Range range = range_of(children[at]);
    const auto first = words_.lower_bound(range.begin);
    const std::string before = first == words_.begin() ? "" : std::prev(first)->second.text;
    switch (parent.kind) {
      case CXCursor_IfStmt: return before == "else" ? "otherwise" : at == 0 ? "condition" : "body";
      case CXCursor_WhileStmt: return is_last ? "body" : "condition";
      case CXCursor_DoStmt: return is_last ? "condition" : "body";
      case CXCursor_ForStmt:
        return is_last ? "body" : before == ";" && word_at(range.end) == ";" ? "condition" : "none";
      case CXCursor_CXXForRangeStmt:
      case CXCursor_SwitchStmt: return is_last ? "body" : "none";
      case CXCursor_ConditionalOperator: return at == 0 ? "condition" : "value";
      case CXCursor_ReturnStmt: return "value";
      case CXCursor_VarDecl:
      case CXCursor_FieldDecl:
      case CXCursor_EnumConstantDecl: return before == "[" ? "size" : "value";
      default:
        return children[at].kind == CXCursor_CompoundStmt && is_last &&
                       parent.kind != CXCursor_CompoundStmt
                   ? "body"
                   : "none";
    }
  }

  CXTranslationUnit unit_;
  // By where they begin.
  std::map<unsigned, Word> words_;
  std::vector<Range> expansions_;
};

}  // namespace
}  // namespace pincheck::repair

int main(int count, char** words) {
  CXIndex index = clang_createIndex(0, 0);
  CXTranslationUnit unit =
      count < 2 ? nullptr
                : clang_parseTranslationUnit(
                      index, words[1], words + 2, count - 2, nullptr, 0,
                      CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_KeepGoing);
  if (unit == nullptr) {
    std::cerr << "libclang cannot read the file\n";
    return 1;
  }
  pincheck::repair::Lister(unit).list_file();
  clang_disposeTranslationUnit(unit);
  clang_disposeIndex(index);
}
