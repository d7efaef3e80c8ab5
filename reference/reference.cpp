#include "reference/reference.hpp"

#include <stdexcept>

#include "reference/geometry.hpp"

namespace pincheck::reference {
namespace {

// A Board's wormholes come in pairs, so the search ends; if not, the board's own check throws.
Position twin_of(const Board& board, Position wormhole) {
  for (int row = 0;; ++row) {
    for (int column = 0; column < board.size(); ++column) {
      const Position other{row, column};
      if (other != wormhole && board[other] == board[wormhole]) return other;
    }
  }
}

Event take_step(const Board& board, Start start, Ball& ball) {
  // The ball moves a cell at a time.
  ball.position = ahead(ball.position, ball.heading);

  // The wall is a ring of square blocks: the next step enters the edge cell again.
  if (!board.contains(ball.position)) {
    ball.heading = bounce(Tile::square, ball.heading);
    ball.score += 1;
    return Event::hit_wall;
  }

  // The game ends on entering the start cell, with any heading.
  if (ball.position == start.position) return Event::came_home;

  // It also ends in a black hole, and the score is kept.
  const Tile tile = board[ball.position];
  if (tile == Tile::black_hole) return Event::swallowed;

  // Each hit on a block scores 1.
  if (is_block(tile)) {
    const Heading arrival = ball.heading;
    ball.heading = bounce(tile, arrival);
    ball.score += 1;
    return ball.heading == opposite(arrival) ? Event::hit_flat_face : Event::hit_slope;
  }

  // A wormhole moves the ball to its twin, heading kept, no score. The next step leaves the twin.
  if (is_wormhole(tile)) {
    ball.position = twin_of(board, ball.position);
    return Event::teleported;
  }

  return Event::rolled;
}

template <typename Watcher>
Outcome play_watched(const Board& board, Start start, int step_budget, Watcher watch) {
  // A game starts on an empty cell, with any heading.
  if (board[start.position] != Tile::empty) throw std::invalid_argument("a start must be empty");

  Ball ball{start.position, start.heading};
  for (int steps = 1; steps <= step_budget; ++steps) {
    const Ball before = ball;
    const Event event = take_step(board, start, ball);
    watch(before, event, ball);
    if (event == Event::came_home) return {ball.score, steps, Ending::at_start};
    if (event == Event::swallowed) return {ball.score, steps, Ending::in_black_hole};
  }
  throw StepBudgetExceeded("a game of the reference engine outran its step budget");
}

}  // namespace

Outcome play(const Board& board, Start start, int step_budget) {
  return play_watched(board, start, step_budget, [](const Ball&, Event, const Ball&) {});
}

Trace trace(const Board& board, Start start) {
  Trace steps;
  const auto record = [&](const Ball& before, Event event, const Ball& after) {
    steps.push_back({ahead(before.position, before.heading), before.heading, event, after});
  };
  play_watched(board, start, step_bound(board.size()), record);
  return steps;
}

std::vector<Start> all_starts(const Board& board) {
  std::vector<Start> starts;
  for (int row = 0; row < board.size(); ++row) {
    for (int column = 0; column < board.size(); ++column) {
      if (board[{row, column}] != Tile::empty) continue;
      for (const Heading heading : all_headings) starts.push_back({{row, column}, heading});
    }
  }
  return starts;
}

// A board's answer is the best score over all starts; 0 if there is no empty cell.
Best best(const Board& board) {
  Best found;
  for (const Start start : all_starts(board)) {
    const int score = play(board, start).score;
    if (!found.start || score > found.score) found = {score, start};
  }
  return found;
}

}  // namespace pincheck::reference
