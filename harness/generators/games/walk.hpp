// One game, and the cells that it goes through. Generators never ask an engine for help, since the
// engine may be what is under test.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "board/board.hpp"
#include "board/game.hpp"
#include "harness/generators/random.hpp"

namespace pincheck {

struct Game {
  Board board;
  Start start;
};

// What ends the ball's way out. The first three send it home the way it came. On a loop it comes
// home from behind, and at a crossing from the side.
enum class Finish { wall, square, flat_face, black_hole, loop, crossing };

inline constexpr std::array all_finishes{Finish::wall,       Finish::square, Finish::flat_face,
                                         Finish::black_hole, Finish::loop,   Finish::crossing};

constexpr bool turns_back(Finish finish) { return finish <= Finish::flat_face; }

struct Visit {
  // Off the board for the wall, whose tile is a square.
  Position cell;
  Heading arrival = Heading::up;
  Tile tile = Tile::empty;
  // The ball has come here from the twin, in the same step.
  bool is_exit = false;
};

// The way out only. The last visit is to what finishes it.
struct Walk {
  std::vector<Visit> visits;
  Finish finish = Finish::wall;
  int turns = 0;

  int score() const { return turns_back(finish) ? 2 * turns + 1 : turns; }
};

Walk walk_of(const Game& game);

// The best of a few games on a board, which must have an empty cell.
Game some_good_game(const Board& board, Random& random);

// It plays every game, so it is for small boards.
std::vector<Start> best_starts(const Board& board);

Heading heading_on_leaving(Tile tile, Heading arrival);

// An empty cell to go straight on, a square to go back, and otherwise the triangle for it.
Tile tile_that_turns(Heading arrival, Heading leaving);

// For a finish that a piece makes: a square, a black hole, or a triangle with its back to the ball.
Tile piece_that_finishes(Finish finish, Heading arrival, Random& random);

}  // namespace pincheck
