#include "engine/all_games.hpp"

#include "engine/guards.hpp"
#include "engine/motion.hpp"

namespace pincheck::engine {

void play_all_games(const Board& board, std::span<Time> last_visits, Outcomes& outcomes) {
  const int size = board.size();
  outcomes.reset(size);
  const auto outcome_of = [entries = outcomes.entries()](int cell, Heading heading) -> Outcome& {
    return entries[checked(4 * cell + index_of(heading), entries.size())];
  };
  const auto record = [outcome_of](int cell, Heading heading, Outcome outcome) {
    outcome_of(cell, heading) = outcome;
  };

  const Wormholes wormholes = wormholes_of(board.tiles());
  Retracer retracer(board, wormholes, last_visits);
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const Position position{row, column};
      if (board[position] != Tile::empty) continue;
      // A track is done in both directions at once, so two headings find them all.
      for (const Heading heading : {Heading::up, Heading::left}) {
        const bool is_played = outcome_of(row * size + column, heading).steps > 0;
        if (is_played) continue;
        if (const std::optional<DeadEnd> end = retracer.find_dead_end({position, heading})) {
          retracer.retrace(retracer.retrace(*end, record), record);
        } else {
          retracer.retrace_loop({position, heading}, record);
          retracer.retrace_loop({position, opposite_of(heading)}, record);
        }
      }
    }
  }
}

}  // namespace pincheck::engine
