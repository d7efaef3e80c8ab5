// The board as a graph of its triangles, which lets a walk cross any gap in one look-up.
//
// A triangle has two open sides, its ports: a ball that enters one leaves by the other. Each port
// is linked to the port that a ball leaving it reaches next, or to a dead end: a flat face, the
// wall or a black hole. So the links string the triangles into tracks, which never branch.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "board/board.hpp"
#include "engine/motion.hpp"
#include "engine/scratch.hpp"

namespace pincheck::engine {

// Ports are numbered in pairs: first the one to the left or right, then the one above or below.
using Port = std::uint32_t;

struct Track {
  // A port that faces a dead end; on a loop, any port.
  Port exit = 0;
  int triangles = 0;
  bool is_loop = false;
};

class TrackMap {
 public:
  void build(const Board& board);

  // The triangles have the ports from first_port up to, but without, end_port(). The numbers below
  // are two marks, and the ports that wormholes have while the map is built.
  static constexpr Port first_port = 2 + 8 * wormhole_numbers;
  Port end_port() const { return end_port_; }

  // The first of the ports from, from + 2, ... with at least so many triangles ahead of it, or else
  // end_port().
  Port find_port(Port from, int triangles_ahead) const;

  // Measures the port's track and removes it from the map. Nothing if it has been taken before.
  std::optional<Track> take_track(Port port);

  // A ball on the port's triangle, about to leave by that port.
  State leaving_by(Port port, const Board& board) const;

  const Wormholes& wormholes() const { return wormholes_; }

 private:
  void link_row(std::span<const Tile> tiles, int first_cell);
  void bypass_wormholes();
  void join(Port one, Port other);

  Scratch<Port> links_;
  // By port / 2: where the triangle is.
  Scratch<int> cells_;
  // By column, during the sweep: the lower side of the last piece.
  Scratch<Port> sides_above_;
  Port end_port_ = first_port;
  Wormholes wormholes_;
};

}  // namespace pincheck::engine
