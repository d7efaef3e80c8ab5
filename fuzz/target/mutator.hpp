// Changes that mean something in the game. A flipped byte mostly changes a cell that no ball
// visits.
#pragma once

#include "fuzz/target/encoding.hpp"
#include "fuzz/target/fresh_boards.hpp"
#include "harness/generators/games/explorer.hpp"

namespace pincheck::fuzz {

// It gives inputs that can be encoded.
class Mutator {
 public:
  // No board that it makes or enlarges is larger.
  explicit Mutator(Traits subject = {}, int max_size = max_encoded_size)
      : subject_(std::move(subject)), max_size_(max_size) {}

  // Now and then it builds a game in which some measure has one of the constants.
  Input mutate(Input cases, Random& random, std::span<const int> constants = {});

  // How long the subject took for the last input.
  void note_time(Seconds time) {
    if (fresh_) fresh_->note_time(time);
  }

 private:
  Board with_a_constant(const Board& model, Random& random, std::span<const int> constants);
  Board with_a_game_edited(const Board& board, Random& random) const;

  Traits subject_;
  int max_size_;
  std::optional<FreshBoards> fresh_;
  std::optional<Explorer> explorer_;
};

Input cross_over(Input cases, const Input& other, Random& random);

}  // namespace pincheck::fuzz
