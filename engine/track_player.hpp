// Scores the games on chosen tracks exactly, cell by cell, and keeps the best of them.
#pragma once

#include <span>

#include "board/board.hpp"
#include "board/game.hpp"
#include "engine/guards.hpp"
#include "engine/motion.hpp"

namespace pincheck::engine {

// Lasts for one board. No track may be played twice in the same direction.
class TrackPlayer {
 public:
  // `last_seen` has an entry for each cell, all 0. Any start will do for `some_start`.
  TrackPlayer(const Board& board, const Wormholes& wormholes, std::span<int> last_seen,
              Start some_start);

  // The games that head for one dead end, given the ball as it leaves the last triangle for it.
  void play_open_track(State last_exit, int triangles);

  // The games on a loop, given the ball as it leaves any of its triangles.
  void play_loop(State exit, int triangles);

  // The games on tracks with no triangle. Call it last, and only if no other game has scored.
  void play_straight_tracks();

  const Best& best() const { return best_; }

 private:
  enum class Behind { flat_face, no_way_back };

  void play_backwards(State from, int triangles, Behind behind);

  const Board& board_;
  const Wormholes& wormholes_;
  // By cell: the clock when a walk was last there.
  std::span<int> last_seen_;
  // Ticks at each triangle and between walks, so that no walk need clear the marks of another.
  int clock_ = 1;
  StepBudget budget_;
  Best best_;
};

}  // namespace pincheck::engine
