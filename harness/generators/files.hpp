// Inputs whose point is the file as a whole, and not any one board of it. All are judge-legal.
#pragma once

#include <string_view>

#include "board/legality.hpp"
#include "harness/generators/random.hpp"

namespace pincheck {

// As many cases as the judge gives: that board and others very like it.
Input full_file_like(const Board& board, Random& random);

// The most bytes out, and the most bytes in.
Input file_with_the_longest_answers(Random& random);
Input longest_file(Random& random);

// The two characters on either side of a cut. An empty one stands for the end of the file.
inline constexpr std::array<std::string_view, 8> cuts{"-1", "10",  "12",  "",
                                                      " -", " \n", "\n1", "5 "};

// A file that has that cut after so many bytes, where a reader's buffer may end. Empty if the
// judge's files are not that long.
Input file_cut_at(std::size_t bytes, std::string_view cut, Random& random);

}  // namespace pincheck
