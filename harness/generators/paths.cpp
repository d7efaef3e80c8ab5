// Shapes built by rolling a ball and deciding each cell as it gets there. Every piece then lies on
// one game, and with the rest walled off that game is the board's answer.
#include <algorithm>
#include <numeric>
#include <tuple>

#include "board/legality.hpp"
#include "harness/generators/canvas.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/shapes.hpp"
#include "reference/geometry.hpp"

namespace pincheck::shapes {
namespace {

using reference::ahead;
using reference::bounce;
using reference::opposite;

struct Plan {
  Start start;
  // Turns and wormholes before the ending.
  int pieces = 0;
  // Chances in percent, at each open cell.
  int gap = 0;
  int wormhole = 0;
  int steer_home = 0;
  // Wormholes lead to the last row or column.
  bool favours_far_edges = false;
  // After its last piece the ball rolls on until it meets something.
  bool rolls_out = false;
  int black_hole = 30;
};

class PathBuilder {
 public:
  PathBuilder(Canvas& canvas, Random& random, const Plan& plan)
      : canvas_(canvas), random_(random), plan_(plan), ball_(plan.start) {}

  // Stops where the game ends or turns back, since the way back is built already.
  void build() {
    canvas_.put(plan_.start.position, Tile::empty);
    while (true) {
      ball_.position = ahead(ball_.position, ball_.heading);
      if (!canvas_.grid().contains(ball_.position) || ball_.position == plan_.start.position)
        return;
      if (canvas_.is_open(ball_.position)) decide_cell();
      if (!obey_cell()) return;
    }
  }

 private:
  void decide_cell() {
    if (plan_.pieces == 0) return put_ending();
    if (random_.percent(plan_.gap) && leads_on(ball_.position, ball_.heading))
      return put(Tile::empty);
    --plan_.pieces;
    if (random_.percent(plan_.wormhole) && canvas_.put_wormholes(ball_.position, pick_twin()))
      return;
    put(pick_slope());
  }

  void put_ending() {
    if (plan_.rolls_out) return put(Tile::empty);
    if (random_.percent(plan_.black_hole) && canvas_.put(ball_.position, Tile::black_hole)) return;
    put(random_.percent(plan_.gap) ? Tile::empty : random_.pick(all_blocks));
  }

  // False if the game ends or turns back here.
  bool obey_cell() {
    const Tile tile = canvas_.grid()[ball_.position];
    if (is_wormhole(tile)) {
      const std::vector<Position> pair = positions_of(canvas_.grid(), tile);
      ball_.position = pair[0] == ball_.position ? pair[1] : pair[0];
    } else if (is_block(tile)) {
      const Heading arrival = std::exchange(ball_.heading, bounce(tile, ball_.heading));
      return ball_.heading != opposite(arrival);
    }
    return tile != Tile::black_hole;
  }

  // Of the two triangles that turn the ball, one that keeps the game going or leads home.
  Tile pick_slope() {
    const bool homeward = random_.percent(plan_.steer_home);
    Tile chosen = Tile::square;
    int best_merit = -1;
    for (const Tile block : all_blocks) {
      const Heading leaving = bounce(block, ball_.heading);
      if (leaving == opposite(ball_.heading)) continue;
      const bool is_wanted =
          homeward ? distance_home(ahead(ball_.position, leaving)) < distance_home(ball_.position)
                   : plan_.pieces > 0 && leads_on(ball_.position, leaving);
      const int merit = random_.below(100) + (is_wanted ? 100 : 0);
      if (merit > best_merit) std::tie(chosen, best_merit) = std::pair(block, merit);
    }
    return chosen;
  }

  // Where the ball comes out decides the next event: a wall, the start, the same wormhole again.
  Position pick_twin() {
    const int size = canvas_.size();
    if (plan_.favours_far_edges) {
      const int along = random_.between(size / 2, size - 1);
      const bool is_vertical = ball_.heading == Heading::up || ball_.heading == Heading::down;
      return is_vertical ? Position{along, size - 1} : Position{size - 1, along};
    }
    switch (random_.below(8)) {
      case 0: return {ball_.position.row, random_.below(size)};
      case 1: return {random_.below(size), ball_.position.column};
      case 2: return ahead(ball_.position, random_.pick(all_headings));
      case 3: return border_position(random_, size);
      case 4: return ahead(plan_.start.position, opposite(ball_.heading));
      case 5: return random_.pick({Position{0, 0}, Position{size - 1, size - 1}});
      default: return any_position(random_, size);
    }
  }

  bool leads_on(Position position, Heading heading) const {
    const Position next = ahead(position, heading);
    if (next == plan_.start.position || !canvas_.grid().contains(next)) return false;
    return canvas_.is_open(next) || canvas_.grid()[next] == Tile::empty;
  }

  int distance_home(Position position) const {
    return std::abs(position.row - plan_.start.position.row) +
           std::abs(position.column - plan_.start.position.column);
  }

  void put(Tile tile) { canvas_.put(ball_.position, tile); }

  Canvas& canvas_;
  Random& random_;
  Plan plan_;
  Start ball_;
};

Start start_at(Position position, Random& random, int size) {
  const Heading heading = random.pick(all_headings);
  const Position next = ahead(position, heading);
  const bool faces_wall =
      std::min(next.row, next.column) < 0 || std::max(next.row, next.column) >= size;
  return {position, faces_wall ? opposite(heading) : heading};
}

// A loop around a rectangle, whose top side runs through that cell.
void put_loop_through(Position cell, Canvas& canvas, Random& random) {
  const int last = canvas.size() - 1;
  const int left = random.below(cell.column);
  const int right = random.between(cell.column + 1, last);
  const int bottom = random.between(cell.row + 1, last);
  canvas.put({cell.row, left}, Tile::upper_left);
  canvas.put({cell.row, right}, Tile::upper_right);
  canvas.put({bottom, left}, Tile::lower_left);
  canvas.put({bottom, right}, Tile::lower_right);
  for (int row = cell.row; row <= bottom; ++row) {
    const bool is_a_side = row == cell.row || row == bottom;
    for (int column = left; column <= right; column += is_a_side ? 1 : right - left)
      canvas.put({row, column}, Tile::empty);
  }
}

Board walled_off(Canvas& canvas) { return canvas.finish(std::array{Tile::square}, 1000); }

}  // namespace

Board path(Random& random, int size) {
  Canvas canvas(random, size);
  const Position home =
      random.percent(40) ? border_position(random, size) : any_position(random, size);
  const Plan plan{.start = start_at(home, random, size),
                  .pieces = random.between(1, random.pick({4, 2 * size, 4 * size})),
                  .gap = random.pick({0, 0, 30, 60, 100 - 100 / (size + 1)}),
                  .wormhole = random.pick({0, 15, 30, 60}),
                  .steer_home = random.pick({0, 0, 70})};
  PathBuilder(canvas, random, plan).build();
  if (random.percent(30)) canvas.scatter(Tile::black_hole, judge_max_black_holes);
  return random.percent(70) ? walled_off(canvas) : canvas.finish();
}

Board path_continued(Canvas& canvas, Start start, Random& random) {
  const Plan plan{.start = start,
                  .pieces = random.between(1, random.pick({2, 6, 30})),
                  .gap = random.pick({0, 0, 30, 60, 100 - 100 / (canvas.size() + 1)}),
                  .wormhole = random.pick({0, 0, 20, 90}),
                  .steer_home = random.pick({0, 0, 0, 90}),
                  .rolls_out = random.percent(30)};
  PathBuilder(canvas, random, plan).build();
  return walled_off(canvas);
}

Board straight_on(Random& random, int size) {
  if (size < judge_min_size) return path(random, size);
  const int last = size - 1;
  std::vector<int> rows(size - 2);
  std::iota(rows.begin(), rows.end(), 2);
  random.shuffle(rows);
  rows.insert(rows.begin(), 0);
  rows.resize(std::min(wormhole_numbers + 1, last));
  Canvas canvas(random, size);
  // With a turn before the run, a game that starts within it scores less.
  canvas.put({0, 0}, Tile::upper_left);
  for (std::size_t line = 1; line < rows.size(); ++line)
    canvas.put_wormholes({rows[line - 1], last}, {rows[line], 0});
  for (const int row : rows) {
    for (int column = 0; column < last; ++column) canvas.put({row, column}, Tile::empty);
  }
  const Board board = path_continued(canvas, {{1, 0}, Heading::up}, random);
  return Board(random.pick(all_symmetries)(board.grid()));
}

Board far_apart(Random& random, int size) {
  Canvas canvas(random, std::min(size, random.between(3, 8)));
  const Plan plan{.start = start_at(any_position(random, canvas.size()), random, canvas.size()),
                  .pieces = random.between(1, 2 * canvas.size()),
                  .gap = 30,
                  .wormhole = random.pick({0, 0, 30}),
                  .black_hole = 70};
  PathBuilder(canvas, random, plan).build();
  canvas.scatter(Tile::black_hole, random.pick({0, 2, judge_max_black_holes}));
  return Board(stretched(canvas.finish().grid(), size));
}

Board crossroads(Random& random, int size) {
  Canvas canvas(random, size);
  const Position home{size / 2, size / 2};
  const int black_hole = random.pick({30, 100, 100});
  // Whoever takes the cells of a loop for played loses the games across it.
  if (size >= judge_min_size && random.percent(30)) put_loop_through(home, canvas, random);
  std::array headings = all_headings;
  random.shuffle(headings);
  for (const Heading heading : headings) {
    // The first arm often comes home as another, and so makes one track of them all.
    const bool is_homing = heading == headings[0] && random.percent(70);
    const Plan plan{.start = {home, heading},
                    .pieces = is_homing ? size : random.below(2 * size),
                    .wormhole = random.pick({0, 0, 15}),
                    .steer_home = is_homing ? 80 : 0,
                    .black_hole = black_hole};
    PathBuilder(canvas, random, plan).build();
  }
  return Board(random.pick(all_symmetries)(walled_off(canvas).grid()));
}

Board path_to_the_wall(Random& random, int size) {
  Canvas canvas(random, size);
  const Plan plan{.start = start_at(any_position(random, size), random, size),
                  .pieces = random.between(1, 3),
                  .wormhole = 20,
                  .rolls_out = true};
  PathBuilder(canvas, random, plan).build();
  // A black hole behind the start keeps any other game from scoring as much.
  canvas.put(ahead(plan.start.position, opposite(plan.start.heading)), Tile::black_hole);
  return walled_off(canvas);
}

// From the last row or column through all five wormhole pairs, with all five black holes about.
Board grand_tour(Random& random, int size) {
  Canvas canvas(random, size);
  const int last = size - 1;
  const int along = random.percent(60) ? last : random.below(size);
  const Position home = random.pick({Position{last, along}, Position{along, last}});
  const Plan plan{.start = start_at(home, random, size),
                  .pieces = random.between(10, 16),
                  .gap = random.pick({0, 0, 50}),
                  .wormhole = 60,
                  .favours_far_edges = random.percent(60)};
  PathBuilder(canvas, random, plan).build();
  canvas.scatter_wormholes(canvas.wormhole_pairs_left());
  canvas.scatter(Tile::black_hole, judge_max_black_holes);
  return walled_off(canvas);
}

}  // namespace pincheck::shapes
