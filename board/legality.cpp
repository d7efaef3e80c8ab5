#include "board/legality.hpp"

#include <algorithm>

namespace pincheck {

std::optional<Sentence> why_not_judge_legal(const Board& board) {
  if (board.size() < judge_min_size || board.size() > judge_max_size)
    return say("illegal.size", board.size(), judge_min_size, judge_max_size);
  if (const int holes = board.count(Tile::black_hole); holes > judge_max_black_holes)
    return say("illegal.black-holes", holes, judge_max_black_holes);
  if (board.is_full()) return say("illegal.full");
  return std::nullopt;
}

bool is_judge_legal(const Board& board) { return !why_not_judge_legal(board); }

bool is_judge_legal(const Input& input) {
  return std::ranges::all_of(input, [](const Board& board) { return is_judge_legal(board); });
}

}  // namespace pincheck
