// The judge's format exactly: single spaces, no blank lines. Real solutions break on anything else.
#pragma once

#include <span>
#include <string>

#include "board/board.hpp"

namespace pincheck {

// Appends N and the rows.
void append_case(std::string& text, const Board& board);

// A whole file: T, then the cases.
std::string to_text(std::span<const Board> cases);

// The line "#number answer".
std::string answer_line(long long case_number, long long answer);

}  // namespace pincheck
