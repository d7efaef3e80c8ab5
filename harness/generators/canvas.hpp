#pragma once

#include <array>
#include <optional>
#include <span>

#include "board/board.hpp"
#include "harness/generators/random.hpp"

namespace pincheck {

inline constexpr std::array all_blocks{Tile::lower_left, Tile::upper_left, Tile::upper_right,
                                       Tile::lower_right, Tile::square};

Position any_position(Random& random, int size);
Position border_position(Random& random, int size);

// A board under construction. Each cell is decided once, wormholes only go down in pairs and black
// holes stop at the judge's limit, so what comes out is legal without filtering.
class Canvas {
 public:
  Canvas(Random& random, int size);

  int size() const { return grid_.size(); }
  const Grid& grid() const { return grid_; }

  // On the board and not yet decided.
  bool is_open(Position position) const {
    return grid_.contains(position) && grid_[position] == undecided;
  }

  // Nothing once every cell is decided.
  std::optional<Position> any_open();

  // These return false, and do nothing, if a cell is not open or the pieces have run out.
  bool put(Position position, Tile tile);
  bool put_wormholes(Position one, Position other, std::optional<Tile> number = std::nullopt);

  // On open cells anywhere, as far as they last.
  void scatter(Tile tile, int count);
  void scatter_wormholes(int pairs);

  int wormhole_pairs_left() const { return pairs_left_; }

  // Gives that share of the open cells one of the tiles, and leaves the rest empty.
  Board finish(std::span<const Tile> tiles = {}, int per_mille = 0);

 private:
  static constexpr Tile undecided = tile_numbered(-2);

  Random& random_;
  Grid grid_;
  std::array<Tile, wormhole_numbers> wormholes_{};
  int pairs_left_ = wormhole_numbers;
  int black_holes_ = 0;
};

}  // namespace pincheck
