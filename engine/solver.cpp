#include "engine/solver.hpp"

#include <algorithm>

#include "engine/track_player.hpp"

namespace pincheck::engine {

// Counting a track's triangles is cheap and bounds its scores. Playing it is dear, so that is left
// for the few tracks whose bound beats the best so far.
Best Solver::best(const Board& board) {
  const auto first_empty = std::ranges::find(board.tiles(), Tile::empty);
  if (first_empty == board.tiles().end()) return {};
  const Start some_start{board.grid().position_of(first_empty - board.tiles().begin())};

  map_.build(board);
  last_seen_.assign(board.cell_count(), 0);
  TrackPlayer player(board, map_.wormholes(), last_seen_, some_start);

  const std::span<const Track> tracks = survey_.open_tracks(map_);
  for (auto track = tracks.rbegin(); track != tracks.rend(); ++track) {
    if (2 * track->triangles + 1 <= player.best().score) break;
    player.play_open_track(map_.leaving_by(track->exit, board), track->triangles);
  }
  for (const Track& loop : survey_.loops(map_)) {
    if (loop.triangles <= player.best().score) continue;
    player.play_loop(map_.leaving_by(loop.exit, board), loop.triangles);
  }
  if (player.best().score == 0) player.play_straight_tracks();
  return player.best();
}

}  // namespace pincheck::engine
