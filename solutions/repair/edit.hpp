#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace pincheck::repair {

// Puts a text in the place of a range of bytes.
struct Splice {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
};

// They must not overlap. Those that begin at the same place keep their order.
using Splices = std::vector<Splice>;

Splices operator+(Splices splices, const Splices& more);

std::string spliced(std::string_view text, Splices splices);

// Where a byte of the spliced text was before. One that was put in counts as its splice's start.
std::size_t offset_before(Splices splices, std::size_t offset);

enum class EditKind {
  operation,
  number,
  table_entry,
  bound,
  size,
  condition,
  otherwise,
  order,
  extra_statement,
  missing_statement,
  reset,
  variable,
};

// As JSON has them, in the order of EditKind.
inline constexpr std::array<std::string_view, 12> edit_kind_names{
    "operator", "number",          "table-entry",       "bound", "size",    "condition", "else",
    "order",    "extra-statement", "missing-statement", "reset", "variable"};

constexpr std::string_view name_of(EditKind kind) {
  return edit_kind_names[static_cast<std::size_t>(kind)];
}

struct Node;

// One change that an author would count as one.
struct Edit {
  EditKind kind = EditKind::operation;
  // How likely it is to be the repair, relative to the others.
  double weight = 0;
  // It can make a difference only if this runs.
  const Node* place = nullptr;
  // The first is where the edit is said to be.
  Splices splices;
};

}  // namespace pincheck::repair
