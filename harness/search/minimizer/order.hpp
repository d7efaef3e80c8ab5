#pragma once

#include "board/board.hpp"

namespace pincheck {

// The one meaning of "smaller": fewer cases; then a smaller sum of N; then fewer pieces; then
// lower tile numbers; then pieces earlier in reading order. It is a strict total order, so
// minimizing ends, and equal searches end at equal boards.
bool is_simpler(const Input& one, const Input& other);

// Whether a pass's candidate may take the place of an input.
bool is_valid_shrink(const Input& candidate, const Input& input, bool keeps_judge_legal);

// Equal for equal inputs, on every machine. Findings are named by it.
std::uint64_t fingerprint(const Input& input);

}  // namespace pincheck
