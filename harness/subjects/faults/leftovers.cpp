// Faults that carry something from one game, or one case, into the next.
#include <algorithm>

#include "board/legality.hpp"
#include "harness/subjects/faults/chapters.hpp"

namespace pincheck::faults {
namespace {

// A number for each cell and heading, all cleared with each new case.
class StateTable {
 public:
  static std::shared_ptr<StateTable> install(Rules& rules, int blank) {
    auto table = std::make_shared<StateTable>();
    rules.load = [=](Grid& grid) { table->values_.assign(4 * grid.cell_count(), blank); };
    rules.after_game = [](Game&) {};
    return table;
  }

  int& at(const Game& game, Start state) {
    return values_[4 * game.grid.cell_of(state.position) + index_of(state.heading)];
  }
  int& here(const Game& game) { return at(game, {game.position, game.heading}); }

 private:
  std::vector<int> values_;
};

bool is_on_empty_cell(const Game& game) {
  return game.grid.contains(game.position) && game.grid[game.position] == Tile::empty;
}

void skip_visited_starts(Rules& rules) {
  const auto visited = StateTable::install(rules, 0);
  rules.plays = [=, plays = rules.plays](const Game& game) {
    return plays(game) && visited->here(game) == 0;
  };
  rules.after_step = [=](Game& game) {
    if (is_on_empty_cell(game)) visited->here(game) = 1;
  };
}

void stop_at_visited_states(Rules& rules) {
  const auto visited = StateTable::install(rules, 0);
  rules.after_step = [=](Game& game) {
    if (is_on_empty_cell(game) && std::exchange(visited->here(game), 1) == 1) game.end();
  };
}

void reuse_scores(Rules& rules) {
  const auto scores = StateTable::install(rules, not_played);
  rules.after_game = [=](Game& game) { scores->at(game, game.start) = game.score; };
  rules.after_step = [=](Game& game) {
    if (!is_on_empty_cell(game) || scores->here(game) == not_played) return;
    game.score += scores->here(game);
    game.end();
  };
}

void score_each_block_once(Rules& rules) {
  const auto last_game = StateTable::install(rules, -1);
  auto games = std::make_shared<int>(0);
  rules.after_game = [=](Game&) { ++*games; };
  rules.block = [=](Game& game, Tile block) {
    hit(game, block);
    if (std::exchange(last_game->at(game, {game.position}), *games) == *games) --game.score;
  };
}

// Takes a piece of that sort beyond the wall for part of the board.
void read_stale_cells(Rules& rules, bool (*is_read_first)(Tile)) {
  // The solution's one big array, which each case overwrites only in its own corner.
  auto array = std::make_shared<Grid>(judge_max_size);
  rules.load = [=](Grid& grid) {
    const int size = std::min(grid.size(), array->size());
    for (int row = 0; row < size; ++row) std::copy_n(&grid[{row, 0}], size, &(*array)[{row, 0}]);
  };
  rules.wall = [=](Game& game) {
    const bool is_seen = array->contains(game.position) && is_read_first((*array)[game.position]);
    const Tile tile = is_seen ? (*array)[game.position] : Tile::square;
    tile == Tile::black_hole ? game.end(Ending::in_black_hole) : hit(game, tile);
  };
}

void read_stale_black_holes(Rules& rules) {
  read_stale_cells(rules, [](Tile tile) { return tile == Tile::black_hole; });
}

void read_stale_blocks(Rules& rules) { read_stale_cells(rules, is_block); }

void keep_wormhole_lists(Rules& rules) {
  rules.find_wormholes = [lists = WormholeLists{}](const Grid& grid) mutable {
    const WormholeLists found = list_wormholes(grid);
    for (int index = 0; index < wormhole_numbers; ++index) {
      if (lists[index].empty()) lists[index] = found[index];
    }
    return lists;
  };
}

void keep_the_maximum(Rules& rules) {
  rules.answer = [highest = 0](int best) mutable { return highest = std::max(highest, best); };
}

void keep_the_score_between_headings(Rules& rules) {
  rules.after_game = [carried = 0](Game& game) mutable {
    if (game.start.heading == all_headings.front()) carried = 0;
    game.score = carried += game.score;
  };
}

void add_all_scores_up(Rules& rules) {
  const auto total = std::make_shared<int>();
  rules.load = [=](Grid&) { *total = 0; };
  rules.after_game = [=](Game& game) { game.score = *total += game.score; };
}

void keep_the_lowest_of_a_cell(Rules& rules) {
  rules.after_game = [lowest = 0](Game& game) mutable {
    const Heading heading = game.start.heading;
    lowest = heading == all_headings.front() ? game.score : std::min(lowest, game.score);
    game.score = heading == all_headings.back() ? lowest : 0;
  };
}

Fault answering_with_the_last_game(Heading last_heading) {
  const auto plant = [=](Rules& rules) {
    const auto last = std::make_shared<int>();
    rules.after_game = [=](Game& game) {
      *last = game.start.heading == last_heading ? game.score : *last;
    };
    rules.answer = [=](int) { return *last; };
  };
  return {"", plant, situation::maximum, say("slip.last-game")};
}

}  // namespace

std::vector<Fault> leftover_faults() {
  using namespace situation;
  return {
      {"prunes-visited-states", skip_visited_starts, start_passed_earlier},
      {"stops-at-visited-states", stop_at_visited_states, start_passed_earlier},
      {"memoises-states", reuse_scores, start_passed_earlier},
      {"block-scores-once", score_each_block_once, any_block},
      {"score-outlives-game", keep_the_score_between_headings, maximum},
      {"black-hole-from-previous-case", read_stale_black_holes},
      {"block-from-previous-case", read_stale_blocks},
      {"wormholes-from-previous-case", keep_wormhole_lists},
      {"maximum-from-previous-case", keep_the_maximum},
      {"", add_all_scores_up, maximum, say("slip.sum")},
      {"", keep_the_lowest_of_a_cell, maximum, say("slip.lowest")},
      answering_with_the_last_game(Heading::up),
      answering_with_the_last_game(Heading::down),
      answering_with_the_last_game(Heading::left),
      answering_with_the_last_game(Heading::right),
  };
}

}  // namespace pincheck::faults
