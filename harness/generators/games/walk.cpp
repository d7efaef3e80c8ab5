#include "harness/generators/games/walk.hpp"

#include <algorithm>
#include <tuple>

#include "harness/generators/canvas.hpp"
#include "reference/geometry.hpp"
#include "reference/reference.hpp"

namespace pincheck {
namespace {

// The reference's geometry, looked up once. In a fuzz target each call to it would be traced.
struct Motion {
  Motion() {
    for (const Heading heading : all_headings) {
      step[index_of(heading)] = reference::ahead({0, 0}, heading);
      back[index_of(heading)] = reference::opposite(heading);
      for (const Tile block : all_blocks)
        bounce[number_of(block)][index_of(heading)] = reference::bounce(block, heading);
    }
  }

  std::array<Position, 4> step;
  std::array<Heading, 4> back{};
  std::array<std::array<Heading, 4>, 6> bounce{};
};

const Motion& motion() {
  static const Motion looked_up;
  return looked_up;
}

Position twin_of(const Board& board, Position wormhole) {
  const std::string_view tiles(reinterpret_cast<const char*>(board.tiles().data()),
                               board.tiles().size());
  const char number = static_cast<char>(board[wormhole]);
  const Position first = board.grid().position_of(static_cast<int>(tiles.find(number)));
  if (first != wormhole) return first;
  return board.grid().position_of(
      static_cast<int>(tiles.find(number, board.grid().cell_of(first) + 1)));
}

}  // namespace

Walk walk_of(const Game& game) {
  const Motion& rules = motion();
  const Board& board = game.board;
  Walk walk;
  walk.visits.reserve(4 * board.size());
  const auto finished = [&](Finish finish) {
    walk.finish = finish;
    return std::move(walk);
  };
  auto [cell, heading] = game.start;
  for (int steps = 0; steps < step_bound(board.size()); ++steps) {
    const Position step = rules.step[index_of(heading)];
    cell = {cell.row + step.row, cell.column + step.column};
    const Tile tile = board.contains(cell) ? board[cell] : Tile::square;
    walk.visits.push_back({cell, heading, tile});
    if (tile == Tile::empty) {
      if (cell == game.start.position)
        return finished(heading == game.start.heading ? Finish::loop : Finish::crossing);
    } else if (is_triangle(tile)) {
      const Heading leaving = rules.bounce[number_of(tile)][index_of(heading)];
      if (leaving == rules.back[index_of(heading)]) return finished(Finish::flat_face);
      heading = leaving;
      ++walk.turns;
    } else if (is_wormhole(tile)) {
      cell = twin_of(board, cell);
      walk.visits.push_back({cell, heading, tile, true});
    } else {
      return finished(tile == Tile::black_hole ? Finish::black_hole
                      : board.contains(cell)   ? Finish::square
                                               : Finish::wall);
    }
  }
  throw StepBudgetExceeded("a generator's game outran the step bound");
}

std::vector<Start> best_starts(const Board& board) {
  Game game{board};
  std::vector<Start> starts;
  int best = 0;
  for (const Start start : reference::all_starts(board)) {
    game.start = start;
    const int score = walk_of(game).score();
    if (score > best) starts.clear();
    if (score >= best) starts.push_back(start);
    best = std::max(best, score);
  }
  return starts;
}

Game some_good_game(const Board& board, Random& random) {
  constexpr int samples = 3;
  const std::span<const Tile> tiles = board.tiles();
  Game game{board};
  Start best;
  int best_score = -1;
  for (int sample = 0; sample < samples; ++sample) {
    auto empty = std::find(tiles.begin() + random.below(tiles.size()), tiles.end(), Tile::empty);
    if (empty == tiles.end()) empty = std::ranges::find(tiles, Tile::empty);
    for (const Heading heading : all_headings) {
      game.start = {board.grid().position_of(static_cast<int>(empty - tiles.begin())), heading};
      if (const int score = walk_of(game).score(); score > best_score)
        std::tie(best, best_score) = std::pair(game.start, score);
    }
  }
  game.start = best;
  return game;
}

Heading heading_on_leaving(Tile tile, Heading arrival) {
  return is_block(tile) ? motion().bounce[number_of(tile)][index_of(arrival)] : arrival;
}

Tile tile_that_turns(Heading arrival, Heading leaving) {
  if (arrival == leaving) return Tile::empty;
  return *std::find_if(all_blocks.rbegin(), all_blocks.rend(),
                       [&](Tile block) { return heading_on_leaving(block, arrival) == leaving; });
}

Tile piece_that_finishes(Finish finish, Heading arrival, Random& random) {
  if (finish != Finish::flat_face)
    return finish == Finish::black_hole ? Tile::black_hole : Tile::square;
  while (true) {
    const Tile triangle = random.pick(std::span(all_blocks).first(4));
    if (heading_on_leaving(triangle, arrival) == motion().back[index_of(arrival)]) return triangle;
  }
}

}  // namespace pincheck
