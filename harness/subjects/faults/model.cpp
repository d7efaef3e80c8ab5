#include "harness/subjects/faults/model.hpp"

#include <algorithm>

#include "support/interrupt.hpp"

namespace pincheck::faults {
namespace {

class Model {
 public:
  Model(Rules rules, Deadline deadline)
      : rules_(std::move(rules)), deadline_(std::move(deadline)) {}

  Answer answer(const Board& board, View view) {
    grid_ = board.grid();
    rules_.load(grid_);
    wormholes_ = rules_.find_wormholes(grid_);
    const bool shows_all = view == View::every_start && !rules_.shows_maximum_only;
    std::optional<Outcomes> outcomes;
    if (shows_all) outcomes.emplace().reset(board.size());
    int best = 0;
    for (int cell = 0; cell < grid_.cell_count(); ++cell) {
      if (board.size() > slow_size) throw_if_interrupted();
      const Position position = grid_.position_of(cell);
      for (const Heading heading : all_headings) {
        const Outcome outcome = play({position, heading}, [](const Game&) {});
        best = std::max(best, outcome.score);
        if (shows_all) (*outcomes)[{position, heading}] = outcome;
      }
    }
    return {.score = rules_.answer(best), .outcomes = std::move(outcomes)};
  }

  Path trace(Start start) const {
    Path balls;
    // A fault that remembers other games would not play this one the same way twice.
    if (rules_.after_game) return balls;
    try {
      play(start, [&](const Game& game) {
        balls.push_back({game.position, game.heading, game.score});
      });
    } catch (const Breakdown&) {
      // The steps up to a breakdown are the trace.
    }
    return balls;
  }

 private:
  // Above this, one board can take longer than anybody waits after an interrupt.
  static constexpr int slow_size = 128;

  template <typename Watcher>
  Outcome play(Start start, Watcher watch) const {
    Game game{grid_, start};
    if (!rules_.plays(game)) return {.score = not_played};
    const int bound = step_bound(grid_.size());
    while (!game.ending) {
      if (++game.steps > bound)
        game.break_down(FailureKind::endless_loop, say("hang.steps", bound));
      if (++steps_played_ % steps_between_looks == 0) deadline_.throw_if_passed();
      step(game);
      if (rules_.after_step && !game.ending) rules_.after_step(game);
      watch(game);
    }
    if (rules_.after_game) rules_.after_game(game);
    return {.score = game.score, .ending = *game.ending};
  }

  void step(Game& game) const {
    const Position next = next_to(game.position, game.heading);
    game.previous = std::exchange(game.position, next);
    if (!grid_.contains(next)) {
      if (game.came_off_the_wall())
        game.break_down(FailureKind::out_of_bounds, say("crash.off-board"));
      return rules_.wall(game);
    }
    if (next == game.start.position) return rules_.home(game);
    const Tile tile = grid_[next];
    if (tile == Tile::empty) return;
    if (tile == Tile::black_hole) return rules_.black_hole(game);
    if (is_block(tile)) return rules_.block(game, tile);
    const std::vector<Position>& list = wormholes_[wormhole_index(tile)];
    rules_.wormhole(game, list.front() == next ? list.at(1) : list.front());
  }

  static constexpr std::uint64_t steps_between_looks = 1 << 16;

  mutable std::uint64_t steps_played_ = 0;
  Rules rules_;
  Deadline deadline_;
  Grid grid_{0};
  WormholeLists wormholes_;
};

}  // namespace

Position next_to(Position position, Heading heading) {
  static constexpr std::array row_step{-1, 1, 0, 0};
  static constexpr std::array column_step{0, 0, -1, 1};
  return {position.row + row_step[index_of(heading)],
          position.column + column_step[index_of(heading)]};
}

Heading turned(Tile block, Heading heading) {
  using enum Heading;
  static constexpr std::array<std::array<Heading, 4>, 5> turns{{{down, right, up, left},
                                                                {right, up, down, left},
                                                                {left, up, right, down},
                                                                {down, left, right, up},
                                                                {down, up, right, left}}};
  return turns[number_of(block) - 1][index_of(heading)];
}

void hit(Game& game, Tile block) {
  game.heading = turned(block, game.heading);
  ++game.score;
}

WormholeLists list_wormholes(const Grid& grid) {
  WormholeLists lists;
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    const Tile tile = grid.tiles()[cell];
    if (is_wormhole(tile)) lists[wormhole_index(tile)].push_back(grid.position_of(cell));
  }
  return lists;
}

InProcess::Session open_model(Rules rules, View view, const Deadline& deadline) {
  return [model = Model(std::move(rules), deadline), view](const Board& board) mutable {
    return model.answer(board, view);
  };
}

Path trace_model(Rules rules, std::span<const Board> cases, Start start, const Deadline& deadline) {
  Model model(std::move(rules), deadline);
  for (const Board& board : cases) {
    answer_or_failure([&](const Board&) { return model.answer(board, View::maximum_only); }, board);
  }
  return model.trace(start);
}

}  // namespace pincheck::faults
