// Runs a subject on many small boards, to see which of them it fails.
#pragma once

#include "harness/generators/random.hpp"
#include "harness/subjects/batching.hpp"

namespace pincheck {

inline constexpr Seconds work_for_a_survey{2};
// A larger board has too many games for its conditions to say anything.
inline constexpr int max_surveyed_size = 12;

// A 5×5 board with a few pieces anywhere.
Board few_pieces(Random& random);

// Tells of each board, with its failure if it has one, until the work is spent. It is silent on one
// that crashes at a line of source, which marks another fault.
void survey(Batching& subject, std::span<const Board> boards, const Timer& work,
            const Deadline& deadline,
            const std::function<void(std::size_t index, const std::optional<Failure>&)>& tell);

}  // namespace pincheck
