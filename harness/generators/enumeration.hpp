// Every board of a size, simplest first: the source of sweeps and of the minimizer's proofs.
#pragma once

#include <optional>
#include <vector>

#include "board/board.hpp"

namespace pincheck {

// How many boards of that size have exactly, or at most, that many pieces. Exact up to 2^64, and
// infinite where even a long double gives up.
long double count_boards_with(int size, int pieces);
long double count_boards_up_to(int size, int pieces);

// Orders tiles as the minimizer does: by number, with the empty cell last, so that the simplest
// arrangement has its pieces at the top left.
constexpr bool comes_before(Tile one, Tile other) {
  return one != Tile::empty && (other == Tile::empty || one < other);
}

// Goes by number of pieces, then by which tiles there are, then by where they stand. A copy goes on
// from the same place.
class Enumeration {
 public:
  Enumeration(int size, int min_pieces, int max_pieces);

  bool is_done() const { return pieces_.size() > max_pieces_; }
  Board board() const { return Board(grid_); }
  void advance();

 private:
  void next_set_of_pieces();
  void lay_out_pieces();

  std::size_t max_pieces_;
  // Sorted.
  std::vector<Tile> pieces_;
  Grid grid_;
};

}  // namespace pincheck
