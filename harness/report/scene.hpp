#pragma once

#include <optional>
#include <string>

#include "board/board.hpp"
#include "reference/reference.hpp"

namespace pincheck {

// A board with one game on it, as the reference plays it: what every picture shows.
struct Scene {
  Scene(Board shown, std::optional<Start> game, std::string heading = {});

  int score() const { return trace.empty() ? 0 : trace.back().after.score; }

  // The top left of a square of at most that size, around the start.
  Position corner_of_view(int view_size) const;

  Board board;
  std::optional<Start> start;
  reference::Trace trace;
  std::string title;
};

// "From (2, 3) heading up the ball scores 5 and returns to its start."
std::string describe_game(const Scene& scene);

// The hits and wormholes one by one, a line each; a long game keeps its first and last.
std::string list_events(const Scene& scene, std::size_t max_lines);

}  // namespace pincheck
