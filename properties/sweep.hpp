#pragma once

#include <cstdint>

#include "properties/search.hpp"

namespace pincheck {

// How many boards the sweep would check. Throws UsageError, with the number, if that is absurd.
std::uint64_t sweep_length(int size, int max_pieces);

// Compares the subject with the reference on every board of that size with up to that many pieces.
SearchResult sweep(int size, int max_pieces, const SearchOptions& options);

}  // namespace pincheck
