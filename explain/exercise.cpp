#include "explain/exercise.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "harness/generators/edits.hpp"
#include "reference/geometry.hpp"
#include "reference/reference.hpp"

namespace pincheck {
namespace {

using namespace situation;
using reference::opposite;

class Tracker {
 public:
  Tracker(const Board& board, Start start, const Walk& walk)
      : board_(board), start_(start), walk_(walk), turns_ahead_(walk.turns) {}

  Exercise exercise() && {
    note_start();
    for (std::size_t index = 0; index < walk_.visits.size(); ++index) {
      const Visit& visit = walk_.visits[index];
      if (!board_.contains(visit.cell)) {
        note_wall(index);
      } else if (is_block(visit.tile)) {
        note_block(visit);
      } else if (visit.is_exit) {
        note_wormhole(index);
      } else if (visit.tile == Tile::empty && visit.cell != start_.position) {
        note_empty_cell(visit.cell);
      }
    }
    note_finish();
    return result_;
  }

 private:
  void note(int which, bool is_tested = true) {
    result_.used.set(which);
    if (is_tested) result_.tested.set(which);
  }

  bool is_on_edge(Position cell, Heading side) const {
    return !board_.contains(reference::ahead(cell, side));
  }

  bool is_on_edge(Position cell) const {
    return std::ranges::any_of(all_headings, [&](Heading side) { return is_on_edge(cell, side); });
  }

  void note_start() {
    note(start_heading + index_of(start_.heading));
    for (const Heading side : all_headings) {
      if (is_on_edge(start_.position, side)) note(start_on_edge + index_of(side));
    }
    const Visit& first = walk_.visits.front();
    note(!board_.contains(first.cell) ? start_facing_wall
         : is_block(first.tile)       ? start_facing_block
         : is_wormhole(first.tile)    ? start_facing_wormhole
                                      : start_facing_empty);
  }

  void note_wall(std::size_t index) {
    note(wall + index_of(walk_.visits[index].arrival));
    note(any_wall);
    if (index == 0) return note(home_from_wall);
    const Tile before = walk_.visits[index - 1].tile;
    if (before == Tile::empty) return;
    note(is_block(before) ? block_before_wall : wormhole_before_wall);
    note(piece_before_wall);
  }

  void note_block(const Visit& visit) {
    const Heading leaving = heading_on_leaving(visit.tile, visit.arrival);
    const bool is_slope = leaving != opposite(visit.arrival);
    for (const int which : {turn_at(visit.tile, visit.arrival), int{is_slope ? slope : flat_face},
                            block_numbered + number_of(visit.tile) - 1, int{any_block}})
      note(which);
    for (const Heading side : all_headings) {
      // A flat face on the edge cannot be told from a wall that stands a cell too near.
      if (is_on_edge(visit.cell, side)) note(block_on_edge + index_of(side), is_slope);
    }
    if (!is_slope) return;
    --turns_ahead_;
    // A solution may double its score instead of playing the way back.
    if (turns_back(walk_.finish)) note(turn_at(visit.tile, opposite(leaving)), false);
  }

  void note_wormhole(std::size_t index) {
    const Visit& exit = walk_.visits[index];
    const Position from = walk_.visits[index - 1].cell;
    const Position to = exit.cell;
    // Only a later turn shows where the ball has come out.
    const auto note_if = [&](bool applies, int which) {
      if (applies) note(which, turns_ahead_ > 0);
    };
    const bool is_to_later = board_.grid().cell_of(to) > board_.grid().cell_of(from);
    const int pair = wormhole_numbered + wormhole_index(exit.tile);
    note_if(result_.used[pair], pair_used_again);
    note_if(result_.used[any_wormhole] && !result_.used[pair], several_pairs);
    note_if(true, pair);
    note_if(true, any_wormhole);
    note_if(true, is_to_later ? to_later_twin : to_earlier_twin);
    note_if(from.row == to.row, twin_in_row);
    note_if(from.column == to.column, twin_in_column);
    note_if(from.row == to.row || from.column == to.column, twin_in_line);
    note_if(index >= 2 && walk_.visits[index - 2].is_exit, wormholes_adjacent);
    note_if(is_on_edge(from) || is_on_edge(to), wormhole_on_edge);
    if (!turns_back(walk_.finish)) return;
    note(is_to_later ? to_earlier_twin : to_later_twin, false);
    note(pair_used_again, false);
  }

  // A game that ends here by mistake shows it by the points that it misses.
  void note_empty_cell(Position cell) {
    const bool scores_on = turns_ahead_ > 0 || turns_back(walk_.finish);
    if (cell.row == start_.position.row) note(past_start_row, scores_on);
    if (cell.column == start_.position.column) note(past_start_column, scores_on);
  }

  // A ball that misses its start shows it by what it hits next.
  void note_home(int which, Heading heading, Tile before) {
    const Position next = reference::ahead(start_.position, heading);
    const bool scores_on = !board_.contains(next) || is_block(board_[next]);
    note(which, scores_on);
    if (is_wormhole(before)) note(home_from_wormhole, scores_on);
  }

  void note_black_hole(Position cell) {
    note(black_hole);
    const std::vector<Position> holes = positions_of(board_.grid(), Tile::black_hole);
    if (holes.size() == judge_max_black_holes && holes.back() == cell) note(fifth_black_hole);
  }

  void note_finish() {
    const std::vector<Visit>& visits = walk_.visits;
    const int steps = static_cast<int>(visits.size()) * (turns_back(walk_.finish) ? 2 : 1);
    // A game that is cut off in its last straight has all its points.
    if (steps > board_.cell_count()) note(long_game, steps > board_.cell_count() + board_.size());
    if (walk_.finish == Finish::black_hole) return note_black_hole(visits.back().cell);
    if (turns_back(walk_.finish)) {
      note(way_back, walk_.turns > 0);
      return note_home(home_backwards, opposite(start_.heading), visits.front().tile);
    }
    note_home(walk_.finish == Finish::loop ? home_from_behind : home_sideways,
              visits.back().arrival, visits[visits.size() - 2].tile);
  }

  const Board& board_;
  Start start_;
  const Walk& walk_;
  int turns_ahead_;
  Exercise result_;
};

// They say which games are played, so they matter only for a game that decides the answer.
Situations ways_to_start() {
  Situations ways;
  for (int which = start_heading; which <= start_passed_earlier; ++which) ways.set(which);
  return ways;
}

}  // namespace

Exercise exercise_of(const Game& game) {
  return Tracker(game.board, game.start, walk_of(game)).exercise();
}

Exercise exercise_of(const Board& board) {
  const auto state_of = [&](Position cell, Heading heading) {
    return 4 * board.grid().cell_of(cell) + index_of(heading);
  };
  std::vector<bool> was_passed(4 * board.cell_count());
  Exercise all;
  int best = 0;
  Game game{board, {}};
  for (const Start start : reference::all_starts(board)) {
    game.start = start;
    const Walk walk = walk_of(game);
    Exercise one = Tracker(board, start, walk).exercise();
    one.tested.set(start_passed_earlier, was_passed[state_of(start.position, start.heading)]);
    for (const Visit& visit : walk.visits) {
      if (visit.tile != Tile::empty || visit.cell == start.position) continue;
      was_passed[state_of(visit.cell, visit.arrival)] = true;
      if (turns_back(walk.finish)) was_passed[state_of(visit.cell, opposite(visit.arrival))] = true;
    }
    all.used |= one.used & ~ways_to_start();
    // Of equal games, any one gives the answer.
    if (walk.score() == best) all.tested &= one.tested;
    if (walk.score() > best) all.tested = one.tested;
    best = std::max(best, walk.score());
  }
  all.tested.set(nothing_scores, best == 0);
  all.used |= all.tested;
  return all;
}

}  // namespace pincheck
