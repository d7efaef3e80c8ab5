#include "engine/best_game.hpp"

#include <algorithm>
#include <optional>

#include "engine/guards.hpp"
#include "engine/motion.hpp"

namespace pincheck::engine {
namespace {

// Looking further ahead rules out more tracks, but costs more at each; this depth measures best.
constexpr int max_look_ahead = 4;

class Search {
 public:
  Search(const Board& board, std::span<Time> last_visits, TrackMap& map, Start some_start)
      : board_(board),
        map_(map),
        retracer_(board, map.wormholes(), last_visits),
        best_{0, some_start} {}

  Best find_best() {
    Port port = next_candidate(TrackMap::first_port);
    while (port != map_.end_port()) {
      if (const std::optional<Track> track = map_.take_track(port)) play(*track);
      port = next_candidate(port + 2);
    }
    if (best_.score == 0) play_straight_tracks();
    return best_;
  }

 private:
  // To beat the best so far: a track of k triangles scores at most 2k + 1.
  int triangles_needed() const { return (best_.score + 1) / 2; }

  // Runs along rows and columns alternate, so a track is left along a row at its first or second
  // triangle. From there all but two of its triangles lie ahead.
  Port next_candidate(Port from) const {
    return map_.find_port(from, std::min(triangles_needed() - 2, max_look_ahead));
  }

  void play(Track track) {
    const int bound = track.is_loop ? track.triangles : 2 * track.triangles + 1;
    if (bound <= best_.score) return;
    const auto keep_best = [this](int cell, Heading heading, Outcome outcome) {
      if (outcome.score <= best_.score) return;
      best_ = {outcome.score, Start{board_.grid().position_of(cell), heading}};
    };
    const State exit = map_.leaving_by(track.exit, board_);
    if (const std::optional<DeadEnd> end = retracer_.find_dead_end(exit)) {
      const DeadEnd other_end = retracer_.retrace(*end, keep_best);
      if (bound > best_.score) retracer_.retrace(other_end, keep_best);
    } else {
      // The other direction has the same games, played backwards.
      retracer_.retrace_loop(exit, keep_best);
    }
  }

  // The map has no track without triangles. A game on one scores 1 or 0, and if it scores 1, so
  // does the game from the last empty cell on its way.
  void play_straight_tracks() {
    // A state may be passed from its own start, and once more on the way from a wormhole.
    StepBudget budget(2 * step_bound(board_.size()));
    for (int cell = 0; cell < board_.cell_count(); ++cell) {
      if (board_.tiles()[cell] != Tile::empty) continue;
      for (const Heading heading : all_headings) {
        const Start start{board_.grid().position_of(cell), heading};
        if (!hits_at_once(start, budget)) continue;
        best_ = {1, start};
        return;
      }
    }
  }

  // True if nothing but wormholes lies between the start and a hit. Only a start beside a piece
  // or the wall is rolled, which keeps the caller O(N²).
  bool hits_at_once(Start start, StepBudget& budget) const {
    const Position next = ahead_of(start.position, start.heading);
    if (board_.contains(next) && board_[next] == Tile::empty) return false;
    Ball ball(board_, map_.wormholes(), {start.position, start.heading});
    while (true) {
      const Run run = ball.roll();
      budget.spend(run.steps);
      if (run.steps > 1) return false;
      if (!is_wormhole(run.tile)) return is_block(run.tile);
    }
  }

  const Board& board_;
  TrackMap& map_;
  Retracer retracer_;
  Best best_;
};

}  // namespace

Best find_best_game(const Board& board, std::span<Time> last_visits, TrackMap& map) {
  const auto first_empty = std::ranges::find(board.tiles(), Tile::empty);
  // If no game scores, any start reaches the best score.
  const Start some_start{board.grid().position_of(first_empty - board.tiles().begin())};
  map.build(board);
  return Search(board, last_visits, map, some_start).find_best();
}

}  // namespace pincheck::engine
