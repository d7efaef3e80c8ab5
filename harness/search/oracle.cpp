#include "harness/search/oracle.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "board/legality.hpp"
#include "engine/solver.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

constexpr int cells_between_looks = 8;

// Steps through all cells in an order that spreads any prefix over the board.
int scattering_stride(int cells) {
  int stride = cells * 0.618;
  while (std::gcd(stride, cells) != 1) ++stride;
  return stride;
}

void play(const Board& board, Start start, ReferenceGames& played) {
  const Outcome outcome = reference::play(board, start);
  played.games.push_back({start, outcome});
  Best& best = played.best;
  if (outcome.score < best.score) return;
  const auto place = [](Start one) {
    return std::tuple(one.position.row, one.position.column, one.heading);
  };
  if (!best.start || outcome.score > best.score || place(start) < place(*best.start))
    best = {outcome.score, start};
}

// The start that the subject itself scores highest.
Start highest_start(const Outcomes& outcomes) {
  const auto entries = outcomes.entries();
  return outcomes.start_of_entry(std::ranges::max_element(entries, {}, &Outcome::score) -
                                 entries.begin());
}

}  // namespace

ReferenceGames reference_games(const Board& board, std::int64_t effort, const Deadline& deadline) {
  const int cells = board.cell_count();
  const int stride = scattering_stride(cells);
  ReferenceGames played;
  played.games.reserve(all_headings.size() * std::min(cells, 100));
  std::int64_t steps_left = effort;
  for (int cell = cells - 1, cells_left = cells; cells_left > 0 && !played.is_sample;
       --cells_left) {
    const bool is_empty = board.tiles()[cell] == Tile::empty;
    played.is_sample = is_empty && steps_left <= 0;
    if (is_empty && !played.is_sample) {
      if (effort - steps_left > effort::quick && cells_left % cells_between_looks == 0) {
        if (effort > effort::thorough) throw_if_interrupted();
        if (deadline.has_passed()) steps_left = 0;
      }
      const Position position = board.grid().position_of(cell);
      // The reference also searches the board at each wormhole, which about one game in N meets.
      for (const Heading heading : all_headings) {
        play(board, {position, heading}, played);
        steps_left -= played.games.back().outcome.steps + board.size();
      }
    }
    cell += cell + stride < cells ? stride : stride - cells;
  }
  return played;
}

ReferenceGames reference_games(const Board& board, std::int64_t effort, const Answer& answer,
                               const Traits& subject, const Deadline& deadline) {
  ReferenceGames played = reference_games(board, effort, deadline);
  if (!played.is_sample) return played;
  for (const std::optional<Start> start :
       {answer.start,
        answer.outcomes ? std::optional(highest_start(*answer.outcomes)) : std::nullopt,
        subject.is_table_engine ? std::nullopt : fast_answer(board).start}) {
    if (start && board.is_start(start->position)) play(board, *start, played);
  }
  return played;
}

Best fast_answer(const Board& board) {
  thread_local engine::Solver solver;
  return solver.best(board);
}

Best right_answer(const Board& board, bool may_use_table_engine, const Deadline& deadline) {
  // After an interrupt nobody waits for every start.
  const bool plays_all = !may_use_table_engine && !interrupted();
  if (plays_all && board.size() <= judge_max_size) return reference::best(board);
  return reference_games(board, plays_all ? effort::complete : effort::thorough, {},
                         {.is_table_engine = !may_use_table_engine}, deadline)
      .best;
}

}  // namespace pincheck
