// How far the games that decided answers have reached: what a pass can claim, and what it cannot.
#pragma once

#include <bitset>
#include <iosfwd>
#include <string>

#include "board/legality.hpp"
#include "harness/generators/games/measures.hpp"

namespace pincheck {

// What no game on a board of the judge's can exceed. A triangle is hit once on the way out and once
// on the way home, and a wormhole is entered with each heading once.
inline constexpr int most_possible_steps = step_bound(judge_max_size);
inline constexpr int most_possible_points = 2 * (judge_max_size * judge_max_size - 1) + 1;
inline constexpr int most_possible_passes = 2 * wormhole_numbers * all_headings.size();

inline constexpr int long_game_score = 1000;

// Completes "a game that ...".
Sentence in_words(Finish finish);

// It holds no pointer, so that a worker can keep it in shared memory.
class Reach {
 public:
  void add(const Board& board, Start best);
  void add(const Game& best, const Walk& walk, const Measures& measures);
  Reach& operator+=(const Reach& other);

  // Of the judge's.
  std::vector<int> sizes() const;
  // Those at which each wall was hit, and each corner passed.
  int sizes_with_every_wall_and_corner() const;
  int most(Measure measure) const { return most_[measure]; }
  // That it was met, then the four walls, then the four corners.
  const std::bitset<9>& places_at(int size) const { return places_[size]; }
  // Any game, a long one, and a long one through wormholes.
  const std::bitset<3>& games_with(Finish finish) const {
    return finishes_[static_cast<int>(finish)];
  }

  // Each completes "no answer was decided by ...".
  Sentences never_reached() const;

  // As numbers on one line. Campaigns store this form, so it must never change.
  friend std::ostream& operator<<(std::ostream& out, const Reach& reach);
  friend std::istream& operator>>(std::istream& in, Reach& reach);

 private:
  std::array<std::bitset<9>, judge_max_size + 1> places_;
  std::array<std::bitset<3>, all_finishes.size()> finishes_;
  Measures most_;
};

}  // namespace pincheck
