#include "harness/generators/canvas.hpp"

#include <algorithm>

#include "board/legality.hpp"

namespace pincheck {

Position any_position(Random& random, int size) { return {random.below(size), random.below(size)}; }

Position border_position(Random& random, int size) {
  const int edge = random.pick({0, size - 1});
  const int along = random.percent(35) ? random.pick({0, size - 1}) : random.below(size);
  return random.percent(50) ? Position{edge, along} : Position{along, edge};
}

Canvas::Canvas(Random& random, int size) : random_(random), grid_(size, undecided) {
  for (int index = 0; index < wormhole_numbers; ++index) wormholes_[index] = wormhole(index);
  random_.shuffle(wormholes_);
}

std::optional<Position> Canvas::any_open() {
  const int cells = grid_.cell_count();
  int cell = random_.below(cells);
  for (int tried = 0; tried < cells; ++tried) {
    if (grid_.tiles()[cell] == undecided) return grid_.position_of(cell);
    if (++cell == cells) cell = 0;
  }
  return std::nullopt;
}

bool Canvas::put(Position position, Tile tile) {
  if (!is_open(position)) return false;
  if (tile == Tile::black_hole) {
    if (black_holes_ == judge_max_black_holes) return false;
    ++black_holes_;
  }
  grid_[position] = tile;
  return true;
}

bool Canvas::put_wormholes(Position one, Position other, std::optional<Tile> number) {
  if (pairs_left_ == 0 || one == other || !is_open(one) || !is_open(other)) return false;
  if (number) std::swap(*std::ranges::find(wormholes_, *number), wormholes_[pairs_left_ - 1]);
  grid_[one] = grid_[other] = wormholes_[--pairs_left_];
  return true;
}

void Canvas::scatter(Tile tile, int count) {
  for (; count > 0; --count) {
    if (const std::optional<Position> position = any_open()) put(*position, tile);
  }
}

void Canvas::scatter_wormholes(int pairs) {
  for (; pairs > 0; --pairs) {
    const std::optional<Position> one = any_open();
    if (!one) return;
    // Held for the moment, so that its twin lands elsewhere.
    grid_[*one] = Tile::empty;
    const std::optional<Position> other = any_open();
    grid_[*one] = undecided;
    if (other) put_wormholes(*one, *other);
  }
}

Board Canvas::finish(std::span<const Tile> tiles, int per_mille) {
  // A local generator stays in a register; the tiles written here could alias a member.
  Random random(random_.bits());
  const std::uint64_t threshold = tiles.empty() ? 0 : (std::uint64_t{1} << 32) * per_mille / 1000;
  for (Tile& tile : grid_.tiles()) {
    const std::uint64_t bits = threshold == 0 ? 0 : random.bits();
    const Tile drawn = threshold == 0 ? Tile::empty : tiles[(bits >> 32) * tiles.size() >> 32];
    const Tile chosen = (bits & 0xFFFF'FFFF) < threshold ? drawn : Tile::empty;
    tile = tile == undecided ? chosen : tile;
  }
  return Board(std::move(grid_));
}

}  // namespace pincheck
