#pragma once

#include <optional>
#include <string>

#include "board/board.hpp"
#include "harness/subjects/subject.hpp"

namespace pincheck {

// A board with at most one game on it: what every picture shows.
struct Scene {
  // As the reference plays it.
  Scene(Board shown, std::optional<Start> game, Sentence its_title = {});
  // As a subject plays it.
  Scene(Board shown, Start game, const Path& path, Sentence its_title);

  int score() const { return trace.empty() ? 0 : trace.back().after.score; }

  // The top left of a square of at most that size, around the centre or else the start.
  Position corner_of_view(int view_size) const;

  // The same scene, of which only the cells around that one are shown.
  Scene close_up(Position around) const;
  // How many rows and columns are shown, where there is room for that many.
  int view_size(int room) const;

  Board board;
  std::optional<Start> start;
  reference::Trace trace;
  Sentence title;
  // Said of a subject's game, which need not end as the rules have it.
  std::optional<Sentence> caption;
  // Where the subject's path and the right one part, or where two boards differ.
  std::vector<Position> marks;
  // Of a close-up.
  std::optional<Position> centre;
};

// "From (2, 3) heading up the ball scores 5 and returns to its start."
Sentence describe_game(const Scene& scene);

// The hits and wormholes one by one, a line each; a long game keeps its first and last.
std::string list_events(const Scene& scene, std::size_t max_lines);

}  // namespace pincheck
