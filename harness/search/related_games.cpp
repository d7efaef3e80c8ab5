#include "harness/search/related_games.hpp"

#include <algorithm>
#include <array>

#include "harness/generators/edits.hpp"

namespace pincheck {
namespace {

template <typename Move>
Games moved(const Games& games, Grid grid, Move move) {
  Games image{Board(std::move(grid)), games.starts};
  std::ranges::transform(image.starts, image.starts.begin(), move);
  return image;
}

Games moved(const Games& games, Symmetry symmetry) {
  return moved(games, symmetry(games.board.grid()),
               [&](Start start) { return symmetry(start, games.board.size()); });
}

// How a game goes up to its first flat hit or its end.
struct Opening {
  int hits = 0;
  bool meets_flat_face = false;
  // If it gets home before that: the heading that plays the same game backwards.
  std::optional<Heading> way_back;
};

// The last two laws speak of a game's course, which outcomes do not show. So that they lean on
// neither engine, this follows the ball in a third way: as a vector, reflected in each slope.
Opening opening_of(const Board& board, Start start) {
  constexpr std::array<Position, 4> vectors{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
  constexpr std::array<Position, 4> slope_normals{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
  Position at = start.position;
  Position velocity = vectors[index_of(start.heading)];
  for (int hits = 0;;) {
    at = {at.row + velocity.row, at.column + velocity.column};
    if (at == start.position) {
      const auto back = std::ranges::find(vectors, Position{-velocity.row, -velocity.column});
      return {.hits = hits, .way_back = all_headings[back - vectors.begin()]};
    }
    const Tile tile = board.contains(at) ? board[at] : Tile::square;
    if (tile == Tile::black_hole) return {.hits = hits};
    if (is_wormhole(tile)) {
      const std::vector<Position> pair = positions_of(board.grid(), tile);
      at = pair[0] == at ? pair[1] : pair[0];
    } else if (is_block(tile)) {
      const Position normal = is_triangle(tile) ? slope_normals[number_of(tile) - 1] : velocity;
      const bool from_behind = velocity.row * normal.row + velocity.column * normal.column > 0;
      if (from_behind) return {.hits = hits, .meets_flat_face = true};
      velocity = {velocity.row + normal.row, velocity.column + normal.column};
      ++hits;
    }
  }
}

}  // namespace

Games all_games(Board board) {
  std::vector<Start> starts = reference::all_starts(board);
  return {std::move(board), std::move(starts)};
}

// A quarter turn and a mirror generate all eight symmetries.
Games rotated(const Games& games) { return moved(games, {.quarter_turns = 1}); }
Games mirrored(const Games& games) { return moved(games, {.mirrored = true}); }

Games renumbered(const Games& games) {
  Grid grid = games.board.grid();
  for (Tile& tile : grid.tiles()) {
    if (is_wormhole(tile)) tile = wormhole((wormhole_index(tile) + 1) % wormhole_numbers);
  }
  return {Board(std::move(grid)), games.starts};
}

Games framed(const Games& games) {
  return moved(games, window(games.board.grid(), {-1, -1}, games.board.size() + 2, Tile::square),
               [](Start start) {
                 return Start{{start.position.row + 1, start.position.column + 1}, start.heading};
               });
}

Games stretched(const Games& games) {
  // Any crossing will do, but a replay must pick the same one.
  const Board& board = games.board;
  const int places = board.size() + 1;
  const Position crossing{board.piece_count() % places, board.count(Tile::empty) / 2 % places};
  return moved(games, with_cross_inserted(board.grid(), crossing), [&](Start start) {
    if (start.position.row >= crossing.row) ++start.position.row;
    if (start.position.column >= crossing.column) ++start.position.column;
    return start;
  });
}

Games turned_back(const Games& games) {
  Games selected = games;
  std::erase_if(selected.starts,
                [&](Start start) { return !opening_of(games.board, start).meets_flat_face; });
  return selected;
}

std::vector<Result> retraced(const Games& turned_back) {
  std::vector<Result> results;
  results.reserve(turned_back.starts.size());
  for (const Start start : turned_back.starts) {
    results.push_back({2 * opening_of(turned_back.board, start).hits + 1, Ending::at_start});
  }
  return results;
}

// A game with a flat hit is its own reverse, so only these can break the law of reversal.
Games looping(const Games& games) {
  Games selected = games;
  std::erase_if(selected.starts,
                [&](Start start) { return !opening_of(games.board, start).way_back; });
  return selected;
}

Games backwards(const Games& looping) {
  return moved(looping, looping.board.grid(), [&](Start start) {
    return Start{start.position, *opening_of(looping.board, start).way_back};
  });
}

}  // namespace pincheck
