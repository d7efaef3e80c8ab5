// Changes that mean something in the game. A flipped byte mostly changes a cell that no ball
// visits.
#pragma once

#include "fuzz/target/encoding.hpp"
#include "harness/generators/games/explorer.hpp"

namespace pincheck::fuzz {

// It gives inputs that can be encoded.
class Mutator {
 public:
  // No board that it makes or enlarges is larger.
  explicit Mutator(int max_size = max_encoded_size) : max_size_(max_size) {}

  // Now and then it builds a game in which some measure has one of the constants.
  Input mutate(Input cases, Random& random, std::span<const int> constants = {});

 private:
  Input fresh_cases(Random& random) const;
  Board explored(const Board& model, Random& random, std::span<const int> constants);
  Board with_a_game_edited(const Board& board, Random& random) const;

  int max_size_;
  std::optional<Explorer> explorer_;
};

Input cross_over(Input cases, const Input& other, Random& random);

}  // namespace pincheck::fuzz
