#include "properties/agreement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "support/interrupt.hpp"

namespace pincheck {
namespace {

// Steps through all cells in an order that spreads any prefix over the board.
int scattering_stride(int cells) {
  int stride = cells * 0.618;
  while (std::gcd(stride, cells) != 1) ++stride;
  return stride;
}

// The start that the subject itself scores highest.
std::optional<Start> highest_start(const Board& board, const Outcomes& outcomes) {
  int highest = -1;
  int highest_score = not_played - 1;
  for (int slot = 0; slot < 4 * board.cell_count(); ++slot) {
    const int score = outcomes.entries()[slot].score;
    if (score > highest_score && board.tiles()[slot / 4] == Tile::empty) {
      highest = slot;
      highest_score = score;
    }
  }
  if (highest < 0) return std::nullopt;
  return Start{board.grid().position_of(highest / 4), all_headings[highest % 4]};
}

bool is_start(const Board& board, Start start) {
  return board.contains(start.position) && board[start.position] == Tile::empty;
}

Failure wrong_game(const Board& board, Start start, Outcome expected, Outcome actual) {
  Failure failure{.start = start, .expected = Result{expected.score, expected.ending}};
  if (actual.score == not_played) {
    failure.detail = "never plays this start";
    return failure;
  }
  failure.actual = Result{actual.score, actual.ending};
  if (actual.score == expected.score && actual.ending == expected.ending) {
    failure.detail = fmt::format("counts {} steps in a game of {}", actual.steps, expected.steps);
    if (actual.steps > step_bound(board.size())) failure.kind = FailureKind::endless_loop;
  }
  return failure;
}

std::optional<Failure> compare_best(const Board& board, const Best& expected, const Best& actual) {
  if (actual.score != expected.score) {
    return Failure{.expected = Result{expected.score}, .actual = Result{actual.score}};
  }
  if (actual.start && (!is_start(board, *actual.start) ||
                       reference::play(board, *actual.start).score != actual.score)) {
    return Failure{.detail = "names a best start that does not reach the best score"};
  }
  return std::nullopt;
}

}  // namespace

Tally& Tally::operator+=(const Tally& other) {
  boards += other.boards;
  games += other.games;
  sampled_boards += other.sampled_boards;
  largest_size = std::max(largest_size, other.largest_size);
  return *this;
}

std::optional<Failure> Agreement::run(const Input& input) {
  const std::unique_ptr<Session> session = subject_.open();
  for (std::size_t index = 0; index < input.size(); ++index) {
    if (std::optional<Failure> failure = run_case(*session, input[index])) {
      failure->case_index = index;
      return failure;
    }
  }
  return std::nullopt;
}

std::optional<Failure> Agreement::run_case(Session& session, const Board& board) {
  tally_ += {.boards = 1, .largest_size = board.size()};
  return catching_breakdowns([&]() -> std::optional<Failure> {
    const Reply reply = session.answer(board, view_);
    Best best;
    if (reply.outcomes == nullptr) {
      best = oracle_.best(board);
    } else if (std::optional<Failure> failure = compare_games(board, reply, best)) {
      return failure;
    }
    std::optional<Failure> failure = compare_best(board, best, reply.best);
    if (!failure && best.start && on_pass_) on_pass_(board, *best.start);
    return failure;
  });
}

// Leaves in `best` the best game that the reference played.
std::optional<Failure> Agreement::compare_games(const Board& board, const Reply& reply,
                                                Best& best) {
  const Outcomes& outcomes = *reply.outcomes;
  const int cells = board.cell_count();
  const int stride = scattering_stride(cells);
  std::int64_t steps_left = effort_;
  int cells_left = cells;
  for (int cell = cells - 1; cells_left > 0 && steps_left > 0; --cells_left) {
    if (board.tiles()[cell] == Tile::empty) {
      if (effort_ > effort::thorough) throw_if_interrupted();
      const Position position = board.grid().position_of(cell);
      for (const Heading heading : all_headings) {
        if (auto failure = compare_game(board, {position, heading}, outcomes, best, steps_left)) {
          return failure;
        }
      }
    }
    cell += cell + stride < cells ? stride : stride - cells;
  }
  if (cells_left == 0) return std::nullopt;

  // A sample must hold every start that anybody takes for the best.
  ++tally_.sampled_boards;
  for (const std::optional<Start> start :
       {highest_start(board, outcomes), oracle_.best(board).start}) {
    if (!start) continue;
    if (auto failure = compare_game(board, *start, outcomes, best, steps_left)) return failure;
  }
  return std::nullopt;
}

std::optional<Failure> Agreement::compare_game(const Board& board, Start start,
                                               const Outcomes& outcomes, Best& best,
                                               std::int64_t& steps_left) {
  const Outcome expected = reference::play(board, start);
  const Outcome actual = outcomes[start];
  ++tally_.games;
  // The reference also searches the board at each wormhole, which about one game in N meets.
  steps_left -= expected.steps + board.size();
  if (!best.start || expected.score > best.score) best = {expected.score, start};
  if (actual.score == expected.score && actual.ending == expected.ending &&
      (actual.steps == expected.steps || actual.steps == 0)) {
    return std::nullopt;
  }
  return wrong_game(board, start, expected, actual);
}

Best certified_best(const Board& board) {
  if (Agreement(table_engine()).run({board})) {
    throw std::logic_error("pincheck's own engines disagree on a board; please report it");
  }
  return engine::Solver().best(board);
}

}  // namespace pincheck
