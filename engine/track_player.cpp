#include "engine/track_player.hpp"

#include <utility>

namespace pincheck::engine {
namespace {

bool lets_ball_through(Tile tile) { return tile == Tile::empty || is_wormhole(tile); }

// Each of the three kinds of walk below passes a state at most once, or, on a loop, twice in place
// of its reverse.
constexpr int walks_per_state = 3;

}  // namespace

TrackPlayer::TrackPlayer(const Board& board, const Wormholes& wormholes, std::span<int> last_seen,
                         Start some_start)
    : board_(board),
      wormholes_(wormholes),
      last_seen_(last_seen),
      budget_(walks_per_state * step_bound(board.size())),
      best_{0, some_start} {}

void TrackPlayer::play_open_track(State last_exit, int triangles) {
  Ball ball(board_, wormholes_, last_exit);
  Tile tile{};
  do {
    budget_.spend();
    tile = ball.step();
  } while (lets_ball_through(tile));
  // The dead end has turned the ball round.
  play_backwards(ball.state(), triangles, is_block(tile) ? Behind::flat_face : Behind::no_way_back);
}

// The first lap can only understate a score, and the second, which has seen every cell, is exact.
// The other direction has the same games, played backwards.
void TrackPlayer::play_loop(State exit, int triangles) {
  play_backwards(exit, 2 * triangles - 1, Behind::no_way_back);
}

// Walks on past so many triangles, and at each empty cell scores the game that goes the other way.
// That game retraces this walk, so all that can stop it has been seen already.
void TrackPlayer::play_backwards(State from, int triangles, Behind behind) {
  Ball ball(board_, wormholes_, from);
  StepBudget budget = budget_;
  const int began = clock_;
  for (int hits = 0; hits <= triangles; ++hits) {
    const int now = clock_++;
    const int full_score = behind == Behind::flat_face ? 2 * hits + 1 : hits;
    while (true) {
      budget.spend();
      const Tile tile = ball.step();
      if (!lets_ball_through(tile)) break;
      if (is_wormhole(tile)) continue;
      const int seen = std::exchange(last_seen_[checked(ball.cell(), last_seen_.size())], now);
      const bool crosses_its_start = seen >= began;
      const int score = crosses_its_start ? now - seen : full_score;
      if (score > best_.score) {
        best_ = {score, Start{ball.state().position, opposite_of(ball.state().heading)}};
      }
    }
  }
  budget_ = budget;
}

// Such a game scores 1 or 0. If any scores 1, so does the one from the last empty cell on its way.
void TrackPlayer::play_straight_tracks() {
  for (int cell = 0; cell < board_.cell_count(); ++cell) {
    if (board_.tiles()[cell] != Tile::empty) continue;
    const Position position = board_.grid().position_of(cell);
    for (const Heading heading : all_headings) {
      Ball ball(board_, wormholes_, {position, heading});
      Tile tile{};
      do {
        budget_.spend();
        tile = ball.step();
      } while (is_wormhole(tile));
      if (is_block(tile)) {
        best_ = {1, Start{position, heading}};
        return;
      }
    }
  }
}

}  // namespace pincheck::engine
