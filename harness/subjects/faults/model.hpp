// A typical contest solution whose every decision can be replaced. With none replaced it is right;
// a catalogued fault replaces one or two. It shares no code with either engine.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "harness/subjects/in_process.hpp"

namespace pincheck::faults {

// A game in progress.
struct Game {
  const Grid& grid;
  Start start;
  Position position = start.position;
  Position previous = start.position;
  Heading heading = start.heading;
  int score = 0;
  int steps = 0;
  std::optional<Ending> ending;

  bool came_off_the_wall() const { return !grid.contains(previous); }
  void end(Ending how = Ending::at_start) { ending = how; }
  [[noreturn]] void break_down(FailureKind kind, const Sentence& detail) const {
    throw Breakdown({.kind = kind, .start = start, .detail = detail});
  }
};

// Where each wormhole number stands, in reading order.
using WormholeLists = std::array<std::vector<Position>, wormhole_numbers>;

Position next_to(Position position, Heading heading);
Heading turned(Tile block, Heading heading);
inline Heading reversed(Heading heading) { return turned(Tile::square, heading); }

// Scores a hit and turns the ball.
void hit(Game& game, Tile block);
WormholeLists list_wormholes(const Grid& grid);

struct Rules {
  // Once for each case: may change what the solution believes the board to be.
  std::function<void(Grid&)> load = [](Grid&) {};
  std::function<WormholeLists(const Grid&)> find_wormholes = list_wormholes;

  // Asked for every cell and heading.
  std::function<bool(const Game&)> plays = [](const Game& game) {
    return game.grid[game.position] == Tile::empty;
  };

  // Called with the ball in the cell that it has just entered.
  std::function<void(Game&)> wall = [](Game& game) { hit(game, Tile::square); };
  std::function<void(Game&, Tile)> block = hit;
  std::function<void(Game&, Position)> wormhole = [](Game& game, Position twin) {
    game.position = twin;
  };
  std::function<void(Game&)> black_hole = [](Game& game) { game.end(Ending::in_black_hole); };
  std::function<void(Game&)> home = [](Game& game) { game.end(); };

  // Optional. after_step is not called once the game has ended.
  std::function<void(Game&)> after_step;
  std::function<void(Game&)> after_game;

  // Turns the best score into the printed answer.
  std::function<int(int)> answer = [](int best) { return best; };

  // For a solution that may leave out starts without being wrong.
  bool shows_maximum_only = false;
};

InProcess::Session open_model(Rules rules, View view, const Deadline& deadline);

// The ball after each step of a game on the last of the cases; empty if that cannot be told.
Path trace_model(Rules rules, std::span<const Board> cases, Start start, const Deadline& deadline);

}  // namespace pincheck::faults
