#include "engine/track_map.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/guards.hpp"
#include "engine/piece_scan.hpp"

namespace pincheck::engine {
namespace {

constexpr Port partner_of(Port port) { return port ^ 1; }

constexpr Port dead_end = 0;
// Replaces the links of a track that has been taken. To a look ahead it is one more dead end.
constexpr Port taken = partner_of(dead_end);
constexpr Port first_wormhole_port = 2;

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

// Of a block or a black hole, given the first of its two ports.
Sides piece_sides(Tile tile, Port port) {
  const Sides& masks = side_masks[checked(number_of(tile) + 1, side_masks.size())];
  const Port vertical = port + 1;
  return {vertical & masks.top, vertical & masks.bottom, port & masks.left, port & masks.right};
}

// A pair of wormholes is four passages. Each has a port on one wormhole, and its partner on the
// far side of the twin.
Sides wormhole_sides(Tile tile, bool is_second) {
  const Port port = first_wormhole_port + 8 * wormhole_index(tile);
  if (is_second) return {port + 3, port + 1, port + 7, port + 5};
  return {port, port + 2, port + 4, port + 6};
}

}  // namespace

// One sweep joins each piece to the nearest piece on its left, and to the nearest above it.
void TrackMap::build(const Board& board) {
  const int size = board.size();
  const int max_ports = first_port + 2 * board.cell_count();
  links_.resize(max_ports);
  cells_.resize(max_ports / 2);
  sides_above_.resize(size);
  std::ranges::fill(links_.all().first(first_port), dead_end);
  std::ranges::fill(sides_above_.all(), dead_end);
  end_port_ = first_port;
  wormholes_ = {};

  for (int first_cell = 0; first_cell < board.cell_count(); first_cell += size) {
    link_row(board.tiles().subspan(first_cell, size), first_cell);
  }
  for (const Port side : sides_above_.all()) join(side, dead_end);
  bypass_wormholes();
  // A look ahead that has met a dead end stays there.
  links_[dead_end] = links_[taken] = dead_end;
}

void TrackMap::link_row(std::span<const Tile> tiles, int first_cell) {
  Port next_port = end_port_;
  Port side_on_left = dead_end;
  const auto attach = [&](std::size_t column, const Sides& sides) {
    join(std::exchange(sides_above_[column], sides.bottom), sides.top);
    join(std::exchange(side_on_left, sides.right), sides.left);
  };
  for_each_piece(tiles, [&](std::size_t column, Tile tile) {
    if (is_wormhole(tile)) [[unlikely]] {
      attach(column, wormhole_sides(tile, wormholes_.has(tile)));
      wormholes_.add(tile, first_cell + column);
      return;
    }
    // To spare a branch, every piece is offered the next two ports; only a triangle keeps them.
    attach(column, piece_sides(tile, next_port));
    cells_[next_port / 2] = first_cell + column;
    next_port += is_triangle(tile) ? 2 : 0;
  });
  join(side_on_left, dead_end);
  end_port_ = next_port;
}

// A wormhole scores nothing, so each passage is cut out, like a node of a doubly linked list.
void TrackMap::bypass_wormholes() {
  for (Port port = first_wormhole_port; port < first_port; port += 2) {
    join(links_[port], links_[partner_of(port)]);
  }
}

// Either may be a dead end: it is cheaper to overwrite that link than to test for it.
void TrackMap::join(Port one, Port other) {
  links_[one] = other;
  links_[other] = one;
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
    while (true) {
      const Port entry = std::exchange(links_[track.exit], taken);
      if (entry == dead_end) break;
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
