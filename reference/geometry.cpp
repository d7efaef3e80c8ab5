#include "reference/geometry.hpp"

namespace pincheck::reference {
namespace {

// A side of a cell is named by the heading that points at it from the middle.
using Side = Heading;

// A triangle is solid along the two sides that meet in its right angle; a square, along all four.
bool is_solid(Tile block, Side side) {
  if (block == Tile::square) return true;
  if (side == Side::up) return block == Tile::upper_left || block == Tile::upper_right;
  if (side == Side::down) return block == Tile::lower_left || block == Tile::lower_right;
  if (side == Side::left) return block == Tile::lower_left || block == Tile::upper_left;
  return block == Tile::lower_right || block == Tile::upper_right;
}

bool is_vertical(Heading heading) { return heading == Heading::up || heading == Heading::down; }

}  // namespace

Position ahead(Position position, Heading heading) {
  if (heading == Heading::up) return {position.row - 1, position.column};
  if (heading == Heading::down) return {position.row + 1, position.column};
  if (heading == Heading::left) return {position.row, position.column - 1};
  return {position.row, position.column + 1};
}

Heading opposite(Heading heading) {
  if (heading == Heading::up) return Heading::down;
  if (heading == Heading::down) return Heading::up;
  if (heading == Heading::left) return Heading::right;
  return Heading::left;
}

Heading bounce(Tile block, Heading heading) {
  // A flat face sends the ball back.
  const Side entrance = opposite(heading);
  if (is_solid(block, entrance)) return opposite(heading);

  // Otherwise it meets the slope, turns a quarter, and leaves by the other open side.
  const Side sideways = is_vertical(heading) ? Side::left : Side::up;
  return is_solid(block, sideways) ? opposite(sideways) : sideways;
}

}  // namespace pincheck::reference
