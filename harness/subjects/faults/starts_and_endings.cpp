#include <algorithm>

#include "harness/generators/edits.hpp"
#include "harness/subjects/faults/chapters.hpp"

namespace pincheck::faults {
namespace {

Planter skipping(bool (*is_skipped)(const Game&)) {
  return [=](Rules& rules) {
    rules.plays = [=, plays = rules.plays](const Game& game) {
      return plays(game) && !is_skipped(game);
    };
  };
}

Planter also_starting_on(bool (*is_start)(Tile)) {
  return [=](Rules& rules) {
    rules.plays = [=, plays = rules.plays](const Game& game) {
      return plays(game) || is_start(game.grid[game.position]);
    };
  };
}

Planter stopping_at_home_if(bool (*stops)(const Game&)) {
  return [=](Rules& rules) {
    rules.home = [=](Game& game) {
      if (stops(game)) game.end();
    };
  };
}

Planter scoring_in_a_black_hole(int (*score_from)(int)) {
  return [=](Rules& rules) {
    rules.black_hole = [=](Game& game) {
      game.score = score_from(game.score);
      game.end(Ending::in_black_hole);
    };
  };
}

Planter keeping_black_holes(std::size_t count) {
  return [=](Rules& rules) {
    auto known = std::make_shared<std::vector<Position>>();
    rules.load = [=](Grid& grid) {
      *known = positions_of(grid, Tile::black_hole);
      known->resize(std::min(known->size(), count));
    };
    rules.black_hole = [=](Game& game) {
      if (std::ranges::count(*known, game.position) > 0) game.end(Ending::in_black_hole);
    };
  };
}

Tile faced_by(const Game& game) {
  const Position next = next_to(game.position, game.heading);
  return game.grid.contains(next) ? game.grid[next] : Tile::empty;
}

bool faces_wall(const Game& game) {
  return !game.grid.contains(next_to(game.position, game.heading));
}

bool is_along_first_line(const Game& game) {
  return game.heading == game.start.heading || game.heading == reversed(game.start.heading);
}

void wait_for_a_wall(Rules& rules) {
  auto has_hit_wall = std::make_shared<bool>();
  rules.after_game = [=](Game&) { *has_hit_wall = false; };
  rules.block = [=](Game& game, Tile block) {
    *has_hit_wall |= turned(block, game.heading) == reversed(game.heading);
    hit(game, block);
  };
  rules.wall = [block = rules.block](Game& game) { block(game, Tile::square); };
  rules.home = [=](Game& game) {
    if (*has_hit_wall) game.end();
  };
}

}  // namespace

std::vector<Fault> start_and_ending_faults() {
  return {
      {"skips-wall-facing-starts", "starts that face a wall are left out, though they score 1",
       skipping(faces_wall)},
      {"skips-block-facing-starts", "starts that face a block are left out",
       skipping([](const Game& game) { return is_block(faced_by(game)); })},
      {"skips-wormhole-facing-starts", "starts that face a wormhole are left out",
       skipping([](const Game& game) { return is_wormhole(faced_by(game)); })},
      {"skips-open-starts", "only starts that face a piece or a wall are played",
       skipping(
           [](const Game& game) { return faced_by(game) == Tile::empty && !faces_wall(game); })},
      {"skips-first-row", "no game starts in the first row",
       skipping([](const Game& game) { return game.position.row == 0; })},
      {"skips-last-row", "no game starts in the last row",
       skipping([](const Game& game) { return game.position.row == game.grid.size() - 1; })},
      {"skips-last-column", "no game starts in the last column",
       skipping([](const Game& game) { return game.position.column == game.grid.size() - 1; })},
      {"skips-a-heading", "no game starts heading right: the loop over headings stops at three",
       skipping([](const Game& game) { return game.heading == Heading::right; })},
      {"starts-on-wormholes", "games also start on wormholes", also_starting_on(is_wormhole)},
      {"starts-on-blocks", "games also start on blocks", also_starting_on(is_block)},
      {"starts-on-black-holes", "games also start on black holes: the test is for at most 0",
       also_starting_on([](Tile tile) { return tile == Tile::black_hole; })},
      {"stops-only-with-first-heading",
       "the game ends at the start only if the ball has its first heading again",
       stopping_at_home_if([](const Game& game) { return game.heading == game.start.heading; })},
      {"misses-crossing-the-start", "the game goes on when the ball crosses its start sideways",
       stopping_at_home_if(is_along_first_line)},
      {"misses-start-after-wall",
       "the game goes on when the ball enters its start straight from the wall",
       stopping_at_home_if([](const Game& game) { return !game.came_off_the_wall(); })},
      {"misses-start-after-wormhole",
       "the game goes on when the ball enters its start straight from a wormhole",
       stopping_at_home_if([](const Game& game) {
         return game.came_off_the_wall() || !is_wormhole(game.grid[game.previous]);
       })},
      {"never-stops-at-start", "the game does not end when the ball returns to its start",
       stopping_at_home_if([](const Game&) { return false; })},
      {"circles-between-wormholes",
       "the game ends at the start only after a point, which a ball between wormholes never gets",
       stopping_at_home_if([](const Game& game) { return game.score > 0; })},
      {"waits-for-a-wall",
       "the game ends only after a wall or flat face, which a ball on a closed loop never meets",
       wait_for_a_wall},
      {"black-hole-loses-score", "a game that ends in a black hole scores 0",
       scoring_in_a_black_hole([](int) { return 0; })},
      {"black-hole-scores", "falling into a black hole scores a point",
       scoring_in_a_black_hole([](int score) { return score + 1; })},
      {"black-hole-ignored", "the ball rolls over black holes", keeping_black_holes(0)},
      {"one-black-hole", "only the first black hole is remembered", keeping_black_holes(1)},
      {"four-black-holes", "only four black holes are remembered", keeping_black_holes(4)},
      {"answer-at-least-one", "the best score starts at 1, but a board's answer can be 0",
       [](Rules& rules) { rules.answer = [](int best) { return std::max(best, 1); }; }},
      {"answer-minus-one", "the best score starts at -1 and only games that score replace it",
       [](Rules& rules) { rules.answer = [](int best) { return best > 0 ? best : -1; }; }},
  };
}

}  // namespace pincheck::faults
