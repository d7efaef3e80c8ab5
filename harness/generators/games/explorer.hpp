// Searches for games by what they do, without a subject: it edits the games of an archive, climbs
// towards the extreme of each measure, and gives out what is new. One seed gives the same boards.
#pragma once

#include <limits>
#include <set>

#include "harness/generators/families.hpp"
#include "harness/generators/games/archive.hpp"

namespace pincheck {

// Smaller values come by themselves, and no game reaches a larger one.
constexpr bool is_worth_seeking(long long value) {
  return number_of(Tile::last_wormhole) < value && value <= step_bound(judge_max_size);
}

// What a constant of compiled code may stand for, or 0. An optimizer compares the length of a
// vector in bytes, so it may be N times the size of a tile's int or of a row's vector.
constexpr std::array<int, 3> meanings_of(int constant) {
  const auto size_for = [=](int bytes) {
    return constant % bytes == 0 && constant / bytes <= judge_max_size ? constant / bytes : 0;
  };
  return {constant, size_for(4), size_for(24)};
}

class Explorer {
 public:
  // The sizes must be 5 or more.
  Explorer(SizeRange sizes, Random random);

  // Searches on a little, and gives the game that adds most to those that it gave before. Games
  // that cost more than that are passed over.
  Game next_new(double max_cost = std::numeric_limits<double>::infinity());

  // A game that is cheap to play, and differs from those before in what no measure tells.
  Board next_variation();

  // A game in which some measure has one of these values, or is just beside it. With a model, it
  // takes after that in the rest.
  Board next_with_one_of(std::span<const int> values, const Game* model = nullptr);

 private:
  void start_the_small_search();
  std::optional<Game> next_on_the_agenda(std::span<const int> values);
  void search();
  void climb(Elite from, Measure measure);
  std::optional<Measures> consider(Game& game);
  Game fresh_game();
  std::optional<Game> moved(const Game& game, int size);
  std::optional<Game> game_with(Measure measure, int value, const Game* model);
  int any_size(int at_least);

  SizeRange sizes_;
  Random random_;
  Archive archive_;
  // Most combinations fit a board that costs a hundredth of the largest, so such boards have a
  // search of their own, which gives most of the games.
  std::unique_ptr<Explorer> small_;
  // Sizes and scores that are still to be built.
  std::vector<std::pair<int, int>> agenda_;
  std::set<int> values_on_the_agenda_;
  // In steps of the ball, which makes the search the same on any machine.
  double effort_left_ = 0;
};

}  // namespace pincheck
