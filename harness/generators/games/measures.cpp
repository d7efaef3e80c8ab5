#include "harness/generators/games/measures.hpp"

#include <algorithm>
#include <cstdlib>

namespace pincheck {
namespace {

using enum Measure;

int edges_of(Position cell, int board_size) {
  const auto is_edge = [&](int line) { return line == 0 || line == board_size - 1 ? 1 : 0; };
  return is_edge(cell.row) + is_edge(cell.column);
}

bool is_clockwise(Heading arrival, Heading leaving) {
  constexpr std::array to_the_right{Heading::right, Heading::left, Heading::up, Heading::down};
  return to_the_right[index_of(arrival)] == leaving;
}

// Takes the visits before the last, one at a time.
class Counter {
 public:
  explicit Counter(const Board& board) : board_(board), is_crossed_(board.cell_count()) {}

  const Measures& so_far() const { return measures_; }

  void add(const Visit& visit) {
    if (visit.is_exit) {
      raise(longest_jump, std::max(std::abs(visit.cell.row - last_wormhole_.row),
                                   std::abs(visit.cell.column - last_wormhole_.column)));
      return;
    }
    ++measures_[steps];
    measures_[steps_along_the_edge] += edges_of(visit.cell, board_.size()) > 0 ? 1 : 0;
    run_ = visit.tile == Tile::empty ? run_ + 1 : 0;
    hits_in_a_row_ = is_triangle(visit.tile) ? hits_in_a_row_ + 1 : 0;
    if (visit.tile == Tile::empty) {
      raise(longest_run, run_);
      measures_[revisits] += std::exchange(is_crossed_[board_.grid().cell_of(visit.cell)], 1);
    } else {
      is_triangle(visit.tile) ? add_turn(visit) : add_wormhole(visit);
    }
  }

 private:
  void add_turn(const Visit& visit) {
    ++measures_[score];
    ++measures_.values[static_cast<int>(hits_on_block_1) + number_of(visit.tile) - 1];
    const bool clockwise =
        is_clockwise(visit.arrival, heading_on_leaving(visit.tile, visit.arrival));
    same_way_ = clockwise == std::exchange(was_clockwise_, clockwise) ? same_way_ + 1 : 1;
    raise(turns_the_same_way, same_way_);
    raise(hits_in_a_row, hits_in_a_row_);
    wormholes_in_a_row_ = 0;
  }

  void add_wormhole(const Visit& visit) {
    int& passes = passes_[wormhole_index(visit.tile)];
    measures_[pairs_used] += passes == 0 ? 1 : 0;
    raise(passes_of_one_pair, ++passes);
    raise(wormholes_in_a_row, ++wormholes_in_a_row_);
    raise(measures_[wormhole_passes]++ == 0 ? turns_before_a_wormhole : turns_between_wormholes,
          measures_[score] - turns_at_last_wormhole_);
    turns_at_last_wormhole_ = measures_[score];
    last_wormhole_ = visit.cell;
  }

  void raise(Measure measure, int value) {
    measures_[measure] = std::max(measures_[measure], value);
  }

  const Board& board_;
  Measures measures_;
  std::vector<char> is_crossed_;
  std::array<int, wormhole_numbers> passes_{};
  Position last_wormhole_;
  int turns_at_last_wormhole_ = 0;
  int wormholes_in_a_row_ = 0;
  int run_ = 0;
  int hits_in_a_row_ = 0;
  int same_way_ = 0;
  bool was_clockwise_ = false;
};

}  // namespace

Measures measures_of(const Game& game, const Walk& walk) {
  Counter counter(game.board);
  for (const Visit& visit : std::span(walk.visits).first(walk.visits.size() - 1))
    counter.add(visit);
  Measures measures = counter.so_far();
  ++measures[steps];
  if (turns_back(walk.finish)) {
    for (int index = 0; index < static_cast<int>(pairs_used); ++index) measures.values[index] *= 2;
    ++measures[score];
  }
  measures[size] = game.board.size();
  measures[start_row] = game.start.position.row;
  measures[start_column] = game.start.position.column;
  measures[start_heading] = index_of(game.start.heading);
  measures[start_edges] = edges_of(game.start.position, game.board.size());
  measures[finish] = static_cast<int>(walk.finish);
  measures[finish_heading] = index_of(walk.visits.back().arrival);
  return measures;
}

std::optional<std::size_t> visit_that_reaches(const Game& game, const Walk& walk, Measure measure,
                                              int count) {
  Counter counter(game.board);
  for (std::size_t index = 0; index + 1 < walk.visits.size(); ++index) {
    counter.add(walk.visits[index]);
    if (counter.so_far()[measure] >= count) return index;
  }
  return std::nullopt;
}

// Each empty cell of the path starts two games, which are as long as this one between them.
double cost_of(const Measures& measures) {
  constexpr double for_a_cell = 5;
  const int ways = turns_back(static_cast<Finish>(measures[finish])) ? 2 : 1;
  const double empty_cells =
      static_cast<double>(measures[steps] - measures[score] - measures[wormhole_passes]) / ways;
  return for_a_cell * measures[size] * measures[size] + (1 + empty_cells) * measures[steps];
}

}  // namespace pincheck
