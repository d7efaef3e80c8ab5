#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

#include "board/grid.hpp"
#include "sentences/sentence.hpp"

namespace pincheck {

inline constexpr int max_board_size = 2000;

// Says why a grid is not a board, and in which row if one is to blame.
class InvalidBoard : public InputError {
 public:
  InvalidBoard(Sentence cause, std::optional<int> row) : InputError(std::move(cause)), row_(row) {}

  std::optional<int> row() const { return row_; }

 private:
  std::optional<int> row_;
};

// A grid on which the game can be played: 1 ≤ N ≤ 2000, known tiles, wormholes in pairs.
// It never changes; to edit one, copy its grid and make a new Board.
class Board {
 public:
  // Both throw InvalidBoard. The second is for boards that a test spells out.
  explicit Board(Grid grid);
  static Board from_rows(std::initializer_list<std::initializer_list<int>> rows);

  int size() const { return grid_.size(); }
  int cell_count() const { return grid_.cell_count(); }
  bool contains(Position position) const { return grid_.contains(position); }

  // Throws OutOfBounds for a position off the board.
  Tile operator[](Position position) const { return grid_[position]; }

  std::span<const Tile> tiles() const { return grid_.tiles(); }
  const Grid& grid() const { return grid_; }

  int count(Tile tile) const;
  int piece_count() const { return cell_count() - count(Tile::empty); }
  // No game can start on it.
  bool is_full() const { return count(Tile::empty) == 0; }
  bool is_start(Position position) const {
    return contains(position) && grid_[position] == Tile::empty;
  }

  bool operator==(const Board&) const = default;

 private:
  Grid grid_;
};

// The cases of one judge's file, in order. Real faults span cases, so this is what gets checked.
using Input = std::vector<Board>;

}  // namespace pincheck
