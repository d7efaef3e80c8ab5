#include "engine/solver.hpp"

namespace pincheck::engine {

Best Solver::best(const Board& board) {
  play_all(board, outcomes_);
  Best best;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    if (board.tiles()[cell] != Tile::empty) continue;
    for (const Heading heading : all_headings) {
      const Start start{board.grid().position_of(cell), heading};
      if (!best.start || outcomes_[start].score > best.score)
        best = {outcomes_[start].score, start};
    }
  }
  return best;
}

}  // namespace pincheck::engine
