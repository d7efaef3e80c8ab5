#pragma once

#include "board/board.hpp"

namespace pincheck {

// The one meaning of "smaller": fewer cases; then a smaller sum of N; then fewer pieces; then
// lower tile numbers; then pieces earlier in reading order. It is a strict total order, so
// minimizing ends, and equal searches end at equal boards.
bool is_simpler(const Input& one, const Input& other);

// A way there for large boards, where every empty cell makes a candidate dearer: as above, but by
// fewer cells that are not squares.
bool is_more_walled_in(const Input& one, const Input& other);

// By cases, N and the number of pieces alone.
bool is_as_small(const Input& one, const Input& other);

// Simpler by a case, a row or a quarter of the pieces: enough to give up a regular board for.
bool is_far_simpler(const Input& one, const Input& other);

using ShrinkOrder = bool (*)(const Input&, const Input&);

// Whether a pass's candidate may take the place of an input.
bool is_valid_shrink(const Input& candidate, const Input& input, bool keeps_judge_legal,
                     ShrinkOrder is_smaller = is_simpler);

// Equal for equal inputs, on every machine. Findings are named by it.
std::uint64_t fingerprint(const Input& input);

}  // namespace pincheck
