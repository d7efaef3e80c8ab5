// What the judge may ask. The engines take more, but only this can fail somebody's solution.
#pragma once

#include <optional>

#include "board/board.hpp"

namespace pincheck {

inline constexpr int judge_min_size = 5;
inline constexpr int judge_max_size = 100;
inline constexpr int judge_max_black_holes = 5;
inline constexpr int judge_case_count = 50;
inline constexpr std::size_t judge_stack_bytes = std::size_t{1} << 20;
inline constexpr std::size_t judge_memory_bytes = std::size_t{256} << 20;

// The reason why the judge would never give this board, if there is one.
std::optional<Sentence> why_not_judge_legal(const Board& board);

bool is_judge_legal(const Board& board);
bool is_judge_legal(const Input& input);

}  // namespace pincheck
