// For the files that pincheck_add_engine() takes after TESTS: GoogleTest, RapidCheck, boards to
// draw, and the right answers.
#pragma once

// RapidCheck's GoogleTest header needs GoogleTest's before it.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <pincheck/pincheck.hpp>

namespace pincheck {

// Boards from the generators that pincheck itself uses. They shrink to smaller judge-legal boards,
// which may be below `min_size`. Throws std::invalid_argument for sizes outside the judge's.
rc::Gen<Rows> legal_boards(int min_size = 5, int max_size = 100);

// Both throw std::invalid_argument unless the rows are a board, and the start an empty cell.
int reference_answer(const Rows& rows);
int reference_score(const Rows& rows, int row, int column, Direction direction);

}  // namespace pincheck
