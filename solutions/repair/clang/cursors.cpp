#include "solutions/repair/clang/cursors.hpp"

namespace pincheck::repair {
namespace {

unsigned offset_of(CXSourceLocation location) {
  unsigned offset = 0;
  clang_getExpansionLocation(location, nullptr, nullptr, nullptr, &offset);
  return offset;
}

bool names_an_operator(CXCursor cursor) { return spelling_of(cursor).starts_with("operator"); }

}  // namespace

std::string taken(CXString text) {
  const char* letters = clang_getCString(text);
  std::string copy = letters != nullptr ? letters : "";
  clang_disposeString(text);
  return copy;
}

Range range_of(CXSourceRange extent) {
  return {offset_of(clang_getRangeStart(extent)), offset_of(clang_getRangeEnd(extent))};
}

Range range_of(CXCursor cursor) { return range_of(clang_getCursorExtent(cursor)); }

bool is_in_main_file(CXCursor cursor) {
  return clang_Location_isFromMainFile(clang_getCursorLocation(cursor)) != 0;
}

std::string spelling_of(CXCursor cursor) { return taken(clang_getCursorSpelling(cursor)); }

std::string type_of(CXCursor declaration) {
  if (declaration.kind == CXCursor_EnumDecl) return "enum";
  if (declaration.kind == CXCursor_EnumConstantDecl) return "enumerator";
  return taken(clang_getTypeSpelling(clang_getCanonicalType(clang_getCursorType(declaration))));
}

Cursors children_of(CXCursor cursor) {
  Cursors children;
  const auto add = [](CXCursor child, CXCursor, CXClientData list) {
    static_cast<Cursors*>(list)->push_back(child);
    return CXChildVisit_Continue;
  };
  clang_visitChildren(cursor, add, &children);
  return children;
}

Cursors operands_of(CXCursor cursor) {
  Cursors operands = children_of(cursor);
  const bool is_operator = cursor.kind == CXCursor_CallExpr && names_an_operator(cursor);
  std::erase_if(operands, [&](CXCursor child) {
    return clang_isReference(child.kind) != 0 ||
           (is_operator && child.kind == CXCursor_UnexposedExpr && names_an_operator(child) &&
            clang_getCanonicalType(clang_getPointeeType(clang_getCursorType(child))).kind ==
                CXType_FunctionProto);
  });
  return operands;
}

bool is_wrapper(CXCursor cursor, const Cursors& operands) {
  return operands.size() == 1 && clang_isExpression(cursor.kind) != 0 &&
         (cursor.kind == CXCursor_ParenExpr || range_of(cursor) == range_of(operands[0]));
}

std::string kind_of(CXCursor cursor, const std::string& sign) {
  switch (cursor.kind) {
    case CXCursor_FunctionDecl:
    case CXCursor_FunctionTemplate:
    case CXCursor_CXXMethod:
    case CXCursor_Constructor:
    case CXCursor_LambdaExpr: return "function";
    case CXCursor_StructDecl:
    case CXCursor_ClassDecl:
    case CXCursor_UnionDecl:
    case CXCursor_EnumDecl:
    case CXCursor_TypedefDecl: return "type";
    case CXCursor_VarDecl:
    case CXCursor_ParmDecl:
    case CXCursor_FieldDecl:
    case CXCursor_EnumConstantDecl: return "variable";
    case CXCursor_CompoundStmt: return "block";
    case CXCursor_IfStmt: return "branch";
    case CXCursor_ForStmt:
    case CXCursor_CXXForRangeStmt:
    case CXCursor_WhileStmt:
    case CXCursor_DoStmt: return "loop";
    case CXCursor_CaseStmt:
    case CXCursor_DefaultStmt:
    case CXCursor_LabelStmt: return "label";
    case CXCursor_ReturnStmt:
    case CXCursor_BreakStmt:
    case CXCursor_ContinueStmt: return "jump";
    case CXCursor_DeclStmt: return "declaration";
    case CXCursor_CompoundAssignOperator: return "assignment";
    case CXCursor_BinaryOperator: return sign == "=" ? "assignment" : "binary";
    case CXCursor_UnaryOperator: return "unary";
    case CXCursor_ConditionalOperator: return "conditional";
    case CXCursor_CallExpr:
      if (!names_an_operator(cursor) || sign == "(") return "call";
      return sign == "[" ? "index" : sign == "=" ? "assignment" : "binary";
    case CXCursor_ArraySubscriptExpr: return "index";
    case CXCursor_MemberRefExpr: return sign == "." || sign == "->" ? "member" : "name";
    case CXCursor_InitListExpr: return "list";
    case CXCursor_IntegerLiteral: return "number";
    case CXCursor_StringLiteral:
    case CXCursor_CharacterLiteral: return "text";
    case CXCursor_DeclRefExpr:
    case CXCursor_CXXBoolLiteralExpr: return "name";
    default: return clang_isStatement(cursor.kind) != 0 ? "other-statement" : "other";
  }
}

}  // namespace pincheck::repair
