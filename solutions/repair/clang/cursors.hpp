// What libclang's cursors are, in the words of syntax.hpp.
#pragma once

#include <clang-c/Index.h>

#include <string>
#include <vector>

namespace pincheck::repair {

using Cursors = std::vector<CXCursor>;

struct Range {
  unsigned begin = 0;
  unsigned end = 0;

  bool operator==(const Range&) const = default;
};

// Disposes of the string.
std::string taken(CXString text);

Range range_of(CXSourceRange extent);
Range range_of(CXCursor cursor);
bool is_in_main_file(CXCursor cursor);
std::string spelling_of(CXCursor cursor);
std::string type_of(CXCursor declaration);

Cursors children_of(CXCursor cursor);
// The children without the names of types, and without the function behind an overloaded operator.
Cursors operands_of(CXCursor cursor);

// Parentheses, or a conversion that is not written.
bool is_wrapper(CXCursor cursor, const Cursors& operands);

// `sign` is the token after its first operand.
std::string kind_of(CXCursor cursor, const std::string& sign = "");

}  // namespace pincheck::repair
