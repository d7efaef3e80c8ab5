// Builds a game to order: with a given score, finish and mix of events.
#pragma once

#include <optional>

#include "harness/generators/games/walk.hpp"

namespace pincheck {

// The ball winds down the board in bands, each made of one kind of stretch. These are their
// weights; where the score leaves no room for others, a band is a zigzag.
struct Mix {
  // A turn in every cell.
  int zigzag = 1;
  // Straight runs: along the band, and across it.
  int run = 0;
  int meander = 0;
  // Only two kinds of triangle at a time.
  int stairs = 0;
  // Four turns the same way, over the ball's own path.
  int curl = 0;
};

struct Order {
  int size = 0;
  int score = 0;
  Finish finish = Finish::square;
  // Each is passed once on the way out.
  int wormhole_pairs = 0;
  Mix mix;
  // One of them is followed by the finish, or by one turn and the finish.
  bool has_a_wormhole_last = false;
};

// A game that turns back or crosses its start has an odd score, and a loop an even one.
bool can_score(Finish finish, int score);

// Isolated, somewhere on the board. Nothing if it does not fit.
std::optional<Game> built_to(const Order& order, Random& random);

// An order for that score, with the rest drawn at random. Its size is the given one if that is
// large enough, and otherwise a larger one up to `max_size`.
Order order_for(int score, int size, int max_size, Random& random);

// Any game that fits the size, which must be 5 or more. Each magnitude of score is as likely.
Game any_game_to_order(int size, Random& random);

}  // namespace pincheck
