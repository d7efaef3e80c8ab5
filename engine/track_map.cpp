#include "engine/track_map.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/piece_scan.hpp"

namespace pincheck::engine {
namespace {

// Replaces the links of a track that has been taken. To a look ahead it is one more dead end.
constexpr Port taken = partner_of(dead_end);

// What a ball meets on each side of a piece: a port or a dead end.
struct Sides {
  Port top, bottom, left, right;
};

// By tile number + 1: masks that keep a port on an open side, and make a dead end of a flat one.
constexpr Port open = ~Port{0};
constexpr Port flat = 0;
constexpr std::array<Sides, 7> side_masks{{
    {flat, flat, flat, flat},  // black hole
    {flat, flat, flat, flat},  // empty: never asked for
    {open, flat, flat, open},  // ◣
    {flat, open, flat, open},  // ◤
    {flat, open, open, flat},  // ◥
    {open, flat, open, flat},  // ◢
    {flat, flat, flat, flat},  // ■
}};

const Sides& side_masks_of(Tile tile) {
  return side_masks[checked(number_of(tile) + 1, side_masks.size())];
}

Sides piece_sides(Tile tile, Port port) {
  const Sides& masks = side_masks_of(tile);
  const Port vertical = port + 1;
  return {vertical & masks.top, vertical & masks.bottom, port & masks.left, port & masks.right};
}

// A pair of wormholes is four passages. Each has a port on one wormhole, and its partner on the
// far side of the twin.
constexpr Port first_wormhole_port = 2;

Sides wormhole_sides(Tile tile, bool is_second) {
  const Port port = first_wormhole_port + 8 * wormhole_index(tile);
  if (is_second) return {port + 3, port + 1, port + 7, port + 5};
  return {port, port + 2, port + 4, port + 6};
}

}  // namespace

void TrackMap::build(const Board& board) {
  const int max_ports = first_port + 2 * board.cell_count();
  links_.resize(max_ports);
  cells_.resize(max_ports / 2);
  sides_above_.resize(board.size());
  std::ranges::fill(links_.all().first(first_port), dead_end);
  std::ranges::fill(sides_above_.all(), dead_end);
  wormholes_ = {};
  link_rows(board);
  bypass_wormholes();
  // A look ahead that has met a dead end stays there.
  links_[dead_end] = links_[taken] = dead_end;
}

// One sweep joins each piece to the nearest piece on its left, and to the nearest above it.
void TrackMap::link_rows(const Board& board) {
  const int size = board.size();
  std::array<bool, wormhole_numbers> is_met{};
  Port next_port = first_port;
  for (int row = 0; row < size; ++row) {
    const std::span<const Tile> tiles = board.tiles().subspan(row * size, size);
    Port side_on_left = dead_end;
    for_each_piece(tiles, [&](std::size_t column) {
      const Tile tile = tiles[column];
      const int cell = row * size + column;
      Sides sides{};
      if (is_wormhole(tile)) [[unlikely]] {
        wormholes_.add(tile, cell);
        sides = wormhole_sides(tile, std::exchange(is_met[wormhole_index(tile)], true));
      } else {
        // Every piece is given the next two ports, but only a triangle keeps them.
        sides = piece_sides(tile, next_port);
        cells_[next_port / 2] = cell;
        next_port += is_triangle(tile) ? 2 : 0;
      }
      join(std::exchange(side_on_left, sides.right), sides.left);
      join(std::exchange(sides_above_[column], sides.bottom), sides.top);
    });
    join(side_on_left, dead_end);
  }
  for (const Port side : sides_above_.all()) join(side, dead_end);
  end_port_ = next_port;
}

// A wormhole scores nothing, so each passage is cut out, like a node of a doubly linked list.
void TrackMap::bypass_wormholes() {
  for (Port port = first_wormhole_port; port < first_port; port += 2) {
    join(links_[port], links_[partner_of(port)]);
  }
}

// Where a track ends cannot be predicted, so the look ahead does not branch on it.
Port TrackMap::find_port(Port from, int triangles_ahead) const {
  for (; from != end_port_; from += 2) {
    Port entry = partner_of(from);
    for (int hop = 0; hop < triangles_ahead; ++hop) entry = links_[partner_of(entry)];
    if (entry >= first_port) break;
  }
  return from;
}

std::optional<Track> TrackMap::take_track(Port port) {
  if (links_[port] == taken) return std::nullopt;
  StepBudget budget((end_port_ - first_port) / 2);
  Track track{.triangles = 1};
  for (const Port first_exit : {port, partner_of(port)}) {
    track.exit = first_exit;
    for (Port entry; (entry = std::exchange(links_[track.exit], taken)) != dead_end;) {
      budget.spend();
      links_[entry] = taken;
      track.exit = partner_of(entry);
      if (track.exit == port) return Track{port, track.triangles, true};
      ++track.triangles;
    }
  }
  return track;
}

State TrackMap::leaving_by(Port port, const Board& board) const {
  const Position position = board.grid().position_of(cells_[port / 2]);
  const Sides sides = piece_sides(board[position], port / 2 * 2);
  if (port == sides.top) return {position, Heading::up};
  if (port == sides.bottom) return {position, Heading::down};
  return {position, port == sides.left ? Heading::left : Heading::right};
}

}  // namespace pincheck::engine
