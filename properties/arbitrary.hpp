// Boards for RapidCheck: how they are drawn, shrunk and printed.
#pragma once

// RapidCheck's GoogleTest header needs GoogleTest's before it.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "harness/search/laws.hpp"
#include "properties/setup.hpp"

namespace pincheck {

// Each draws a family and a size, and shrinks through the minimizer's passes.
rc::Gen<Board> boards(const Recipe& recipe);
rc::Gen<Input> case_lists(const Recipe& recipe, std::size_t length);

// The setup's boards, but small enough for the reference to play every start many times over.
rc::Gen<Board> small_boards();

// The board must have an empty cell.
rc::Gen<Start> starts_on(const Board& board);

// For RC_TAG.
const char* size_class(const Board& board);

void showValue(const Board& board, std::ostream& out);
void showValue(const Input& cases, std::ostream& out);
void showValue(const Start& start, std::ostream& out);
void showValue(const Games& games, std::ostream& out);
void showValue(const Result& result, std::ostream& out);
void showValue(const PlayedGame& game, std::ostream& out);

}  // namespace pincheck

template <>
struct rc::Arbitrary<pincheck::Board> {
  static Gen<pincheck::Board> arbitrary();
};

// Every start of a small board.
template <>
struct rc::Arbitrary<pincheck::Games> {
  static Gen<pincheck::Games> arbitrary();
};
