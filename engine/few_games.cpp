#include "engine/few_games.hpp"

#include <algorithm>
#include <cstdint>

#include "engine/motion.hpp"
#include "engine/piece_scan.hpp"

namespace pincheck::engine {
namespace {

// Beyond these, mapping measures faster.
constexpr int min_cells_per_empty_cell = 16;
constexpr int max_steps_per_cell = 2;

bool has_few_empty_cells(std::span<const Tile> tiles) {
  // An open board shows itself in its first stretch, whose count fits a byte and so vectorizes.
  constexpr std::size_t stretch = 192;
  std::size_t count = 0;
  for (std::size_t first = 0; first < tiles.size(); first += stretch) {
    std::uint8_t in_stretch = 0;
    for (const Tile tile : tiles.subspan(first, std::min(stretch, tiles.size() - first)))
      in_stretch += tile == Tile::empty ? 1 : 0;
    count += in_stretch;
    if (count > tiles.size() / min_cells_per_empty_cell) return false;
  }
  return true;
}

Tile tile_or_wall(const Board& board, Position position) {
  return board.contains(position) ? board[position] : Tile::square;
}

// No ball crosses an empty cell between two square blocks, so a game from there is never cut short,
// and the same game from the next cell scores no more.
bool follows_a_corridor(const Board& board, Start start) {
  const bool is_vertical = start.heading == Heading::up || start.heading == Heading::down;
  const Position before = ahead_of(start.position, is_vertical ? Heading::up : Heading::left);
  const Heading side = is_vertical ? Heading::left : Heading::up;
  return tile_or_wall(board, before) == Tile::empty &&
         tile_or_wall(board, ahead_of(before, side)) == Tile::square &&
         tile_or_wall(board, ahead_of(before, opposite_of(side))) == Tile::square;
}

class Player {
 public:
  explicit Player(const Board& board)
      : board_(board), steps_left_(max_steps_per_cell * board.cell_count()) {}

  // Nothing once the steps have run out.
  std::optional<int> score_of(Start start) {
    const std::span<const Tile> tiles = board_.tiles();
    const int size = board_.size();
    auto [position, heading] = start;
    for (int turns = 0, steps_left = steps_left_; --steps_left > 0;) {
      position = ahead_of(position, heading);
      const int cell = position.row * size + position.column;
      const Tile tile = board_.contains(position) ? tiles[cell] : Tile::square;
      const Heading arrival = std::exchange(heading, heading_after(tile, heading));
      if (heading == opposite_of(arrival) || position == start.position) {
        steps_left_ = steps_left;
        return is_block(tile) ? 2 * turns + 1 : turns;
      }
      turns += is_triangle(tile) ? 1 : 0;
      if (is_wormhole(tile)) position = twin_of(tile, cell);
    }
    return std::nullopt;
  }

 private:
  Position twin_of(Tile tile, int cell) {
    if (!wormholes_) wormholes_ = wormholes_of(board_.tiles());
    return board_.grid().position_of(wormholes_->twin_of(tile, cell));
  }

  const Board& board_;
  int steps_left_;
  std::optional<Wormholes> wormholes_;
};

}  // namespace

std::optional<Best> best_of_few_games(const Board& board) {
  if (!has_few_empty_cells(board.tiles())) return std::nullopt;
  Player player(board);
  Best best;
  for (int cell = next_tile(board.tiles(), 0, Tile::empty); cell < board.cell_count();
       cell = next_tile(board.tiles(), cell + 1, Tile::empty)) {
    for (const Heading heading : all_headings) {
      const Start start{board.grid().position_of(cell), heading};
      if (follows_a_corridor(board, start)) continue;
      const std::optional<int> score = player.score_of(start);
      if (!score) return std::nullopt;
      if (!best.start || *score > best.score) best = {*score, start};
    }
  }
  return best;
}

}  // namespace pincheck::engine
