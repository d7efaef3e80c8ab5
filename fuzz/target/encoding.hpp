// Bytes as boards. Stored corpora depend on this, so it must never change.
//
// A board is one byte for N − 1 (modulo 132), then a byte for each cell (modulo 12, where 11 is a
// black hole). Missing cells are empty, and so are wormholes without a twin. Bytes left over are a
// second board.
#pragma once

#include <string>
#include <string_view>

#include "board/board.hpp"

namespace pincheck::fuzz {

// Past the judge's 100, and past 128, where a row no longer fits into two machine words.
inline constexpr int max_encoded_size = 132;
inline constexpr std::size_t max_encoded_cases = 2;
inline constexpr std::size_t max_encoded_bytes =
    max_encoded_cases * (1 + max_encoded_size * max_encoded_size);

// Any bytes give one board or two.
Input decode(std::string_view bytes);
std::string encode(const Input& cases);

// What the target runs for those bytes: always two cases, so that state kept from the first shows.
Input cases_to_run(std::string_view bytes, bool judge_legal_only);

}  // namespace pincheck::fuzz
