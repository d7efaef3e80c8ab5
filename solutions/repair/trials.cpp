#include "solutions/repair/trials.hpp"

#include <fmt/format.h>

#include "board/text/writer.hpp"
#include "engine/solver.hpp"
#include "harness/generators/families.hpp"
#include "harness/generators/shapes.hpp"
#include "harness/search/oracle.hpp"

namespace pincheck::repair {
namespace {

// Together they take a Python solution about half a second.
constexpr int tiny_rounds = 12;
constexpr int mixed_files = 4;
constexpr int cases_in_a_file = 20;
constexpr int pairs_of_cases = 8;
constexpr SizeRange tiny{judge_min_size, judge_min_size + 1};
constexpr SizeRange small{judge_min_size, 9};

// In steps of the ball. Searching the board for a twin is cheap for a cell.
constexpr double steps_to_read_a_cell = 2;
constexpr double steps_to_start_a_game = 2;
constexpr double steps_to_search_a_cell = 0.5;
constexpr double steps_to_start_a_run = 200;

double steps_of(const Input& input) {
  engine::Solver solver;
  Outcomes games;
  double steps = steps_to_start_a_run;
  for (const Board& board : input) {
    solver.play_all(board, games);
    for (const pincheck::Outcome& game : games.entries())
      steps += game.steps > 0 ? steps_to_start_a_game + game.steps : 0;
  }
  const Workload workload = workload_of(input, {});
  return steps + steps_to_read_a_cell * workload[Expense::cells] +
         steps_to_search_a_cell * workload[Expense::cells_per_wormhole_game];
}

// One piece, or one pair, anywhere on the smallest board.
Board nearly_empty(Random& random, Tile tile) {
  Grid grid(judge_min_size, Tile::empty);
  for (int left = is_wormhole(tile) ? 2 : 1; left > 0;) {
    Tile& cell = grid[grid.position_of(random.below(grid.cell_count()))];
    if (std::exchange(cell, tile) == Tile::empty) --left;
  }
  return Board(std::move(grid));
}

}  // namespace

Trials::Trials(const Site& site, std::uint64_t seed, const std::vector<Input>& examples)
    : site_(site), folder_(site.new_folder()) {
  Random random(seed);
  BoardStream tiny_boards({tiny}, Random(seed, 1));
  for (int round = 0; round < tiny_rounds; ++round) {
    // The examples are spread out, so that every slice also has inputs that passed before.
    if (round < examples.size()) add(examples[round]);
    add({nearly_empty(random, static_cast<Tile>(round % 7 == 6 ? 10 : 1 + round % 7))});
    for (const auto shape : {shapes::path, shapes::hemmed, shapes::wormholes, shapes::sparse})
      add({shape(random, judge_min_size)});
    add(tiny_boards.take(1));
  }
  for (int pair = 0; pair < pairs_of_cases; ++pair)
    add(generate({small}, family_named("sequence"), random.between(tiny.low, tiny.high), random));
  BoardStream small_boards({small}, Random(seed, 2));
  for (int file = 0; file < mixed_files; ++file) add(small_boards.take(cases_in_a_file));
  add({shapes::hemmed(random, judge_max_size)});
}

const Trial& Trials::add(Input input, bool minds_format) {
  Trial trial{.file = folder_ / fmt::format("{}.txt", trials_.size()),
              .steps = steps_of(input),
              .minds_format = minds_format};
  for (const Board& board : input) trial.answers.push_back(fast_answer(board).score);
  site_.put(trial.file, to_text(std::span<const Board>(input)));
  trial.input = std::move(input);
  return trials_.emplace_back(std::move(trial));
}

}  // namespace pincheck::repair
