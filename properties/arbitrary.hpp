// Boards for RapidCheck: how they are drawn, shrunk and printed.
#pragma once

#include <rapidcheck.h>

#include <algorithm>

#include "properties/setup.hpp"

namespace pincheck {

// Each draws a family and a size, and shrinks through the minimizer's passes.
rc::Gen<Board> boards(const Recipe& recipe);
rc::Gen<Input> case_lists(const Recipe& recipe, std::size_t length);

// The setup's boards, but small enough for the reference to play every start many times over.
rc::Gen<Board> small_boards();

// For RC_TAG.
const char* size_class(const Board& board);

void showValue(const Board& board, std::ostream& out);
void showValue(const Input& cases, std::ostream& out);

}  // namespace pincheck

template <>
struct rc::Arbitrary<pincheck::Board> {
  static Gen<pincheck::Board> arbitrary();
};
