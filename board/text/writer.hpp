// The judge's format exactly: single spaces, no blank lines. Real solutions break on anything else.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "board/board.hpp"

namespace pincheck {

// How many spaces stand at each end of a line.
struct Padding {
  std::size_t before = 0;
  std::size_t after = 0;

  bool operator==(const Padding&) const = default;
};

// The padding of T, of N and of a row. In the judge's sample, each row ends in a space.
struct Layout {
  Padding count;
  Padding size;
  Padding row{.after = 1};

  bool operator==(const Layout&) const = default;
};

// Appends N and the rows.
void append_case(std::string& text, const Board& board, const Layout& layout = {});

// A whole file: T, then the cases.
std::string to_text(std::span<const Board> cases, const Layout& layout = {});

// How a text of those cases departs from the sample's layout, if padding is all that it changes.
// Where lines of one kind differ, the widest padding that departs stands for them all.
Layout layout_of(std::string_view text, std::span<const Board> cases);

// The line "#number answer".
std::string answer_line(long long case_number, long long answer);

}  // namespace pincheck
