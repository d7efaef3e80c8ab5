#include "board/legality.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pincheck {

std::optional<std::string> why_not_judge_legal(const Board& board) {
  if (board.size() < judge_min_size || board.size() > judge_max_size) {
    return fmt::format("N is {}, not from {} to {}", board.size(), judge_min_size, judge_max_size);
  }
  if (const int holes = board.count(Tile::black_hole); holes > judge_max_black_holes) {
    return fmt::format("it has {} black holes, more than {}", holes, judge_max_black_holes);
  }
  if (board.is_full()) return "it has no empty cell";
  return std::nullopt;
}

bool is_judge_legal(const Board& board) { return !why_not_judge_legal(board); }

bool is_judge_legal(const Input& input) {
  return std::ranges::all_of(input, [](const Board& board) { return is_judge_legal(board); });
}

}  // namespace pincheck
