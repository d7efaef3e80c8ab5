#include "harness/generators/games/tracks.hpp"

#include <algorithm>
#include <array>

#include "reference/geometry.hpp"

namespace pincheck {
namespace {

struct Course {
  int steps = 0;
  int hits = 0;
  bool is_closed = false;
};

class Follower {
 public:
  explicit Follower(const Board& board) : board_(board), seen_(2 * board.cell_count()) {
    for (int cell = 0; cell < board.cell_count(); ++cell) {
      if (is_wormhole(board.tiles()[cell])) twin_sums_[wormhole_index(board.tiles()[cell])] += cell;
    }
  }

  bool has_seen(Start ball) const { return seen_[slot_of(ball)]; }

  // Until the ball is as it began, or falls into a black hole.
  Course follow(Start start) {
    Course course;
    Start ball = start;
    do {
      if (board_.is_start(ball.position)) seen_[slot_of(ball)] = true;
      ball.position = reference::ahead(ball.position, ball.heading);
      ++course.steps;
      const Tile tile = board_.contains(ball.position) ? board_[ball.position] : Tile::square;
      if (tile == Tile::black_hole) return course;
      if (is_wormhole(tile)) ball.position = twin_of(ball.position);
      if (is_block(tile)) {
        ball.heading = reference::bounce(tile, ball.heading);
        ++course.hits;
      }
    } while (ball != start);
    course.is_closed = true;
    return course;
  }

 private:
  int slot_of(Start ball) const {
    const bool is_upright = ball.heading == Heading::up || ball.heading == Heading::down;
    return 2 * board_.grid().cell_of(ball.position) + (is_upright ? 1 : 0);
  }

  Position twin_of(Position cell) const {
    const Grid& grid = board_.grid();
    return grid.position_of(twin_sums_[wormhole_index(grid[cell])] - grid.cell_of(cell));
  }

  const Board& board_;
  std::array<int, wormhole_numbers> twin_sums_{};
  // For each cell, its row and its column.
  std::vector<bool> seen_;
};

}  // namespace

Tracks tracks_of(const Board& board) {
  Follower follower(board);
  Tracks tracks;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    for (const Heading heading : {Heading::right, Heading::down}) {
      const Start start{board.grid().position_of(cell), heading};
      if (!board.is_start(start.position) || follower.has_seen(start)) continue;
      const Course ahead = follower.follow(start);
      const Course behind = ahead.is_closed
                                ? Course{}
                                : follower.follow({start.position, reference::opposite(heading)});
      ++tracks.count;
      tracks.most_steps = std::max(tracks.most_steps, ahead.steps + behind.steps);
      tracks.most_hits = std::max(tracks.most_hits, ahead.hits + behind.hits);
    }
  }
  return tracks;
}

int runs_of(const Board& board) {
  int runs = 0;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    const Position position = board.grid().position_of(cell);
    for (const Heading back : {Heading::left, Heading::up})
      runs += board.is_start(position) && !board.is_start(reference::ahead(position, back)) ? 1 : 0;
  }
  return runs;
}

}  // namespace pincheck
