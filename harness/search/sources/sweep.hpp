#pragma once

#include <cstdint>

#include "harness/search/sources/source.hpp"

namespace pincheck {

// How many boards the sweep would check. Throws UsageError, with the number, if that is absurd.
std::uint64_t sweep_length(int size, int max_pieces);

// Every board of that size with up to that many pieces, simplest first.
Draw every_board(int size, int max_pieces);

// Every start of each of them.
Source sweep(int size, int max_pieces);

}  // namespace pincheck
