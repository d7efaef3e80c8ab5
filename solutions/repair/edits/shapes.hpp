// Questions about expressions that several sorts of edit ask.
#pragma once

#include <optional>

#include "solutions/repair/syntax.hpp"

namespace pincheck::repair {

bool is_comparison(std::string_view sign);
bool is_logical(std::string_view sign);

// That of a number, or of a minus before one.
std::optional<long long> value_of(const Node& node);

// The list of constants that it is an entry of, or null.
const Node* row_of(const Node& entry);

// A name in capitals, as constants have. N is the board's size.
bool is_constant_name(std::string_view name);

// Those of a && b && c are a, b and c, however the parser nests them.
Nodes operands_of(const Syntax& syntax, const Node& binary);
// Whether it is a part of a longer chain of the same operator.
bool continues_a_chain(const Syntax& syntax, const Node& binary);

// In parentheses, unless it binds tightly enough to take any operator.
std::string as_operand(const Node& node);

// The name at the root of a[i].b, or null.
const Node* root_name(const Node& expression);

// What an assignment or an increment changes, or null.
const Node* target_of(const Node& expression);

// The names that stand in its return statements.
Nodes returned_names(const Node& function);

// The same name for the other axis or the other end: nx and ny, row and col, r1 and r2.
bool are_twins(std::string_view one, std::string_view other);

}  // namespace pincheck::repair
