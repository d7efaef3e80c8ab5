#include "explain/blame.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "harness/generators/games/isolation.hpp"

namespace pincheck {
namespace {

using How = WrongGame::How;

// A larger board has too many games to isolate each.
constexpr int max_size_for_isolation = 20;
constexpr Seconds work_for_isolation{1};
constexpr int starts_for_isolation = 15;

How how_for(FailureKind kind) {
  return kind == FailureKind::wrong_answer   ? How::scored_wrongly
         : kind == FailureKind::endless_loop ? How::never_ends
                                             : How::breaks_down;
}

// Each game whose isolated board is new, shortest first. The other starts of such a board lie on
// the game's own path, so the first board that fails has no shorter game to blame.
std::vector<std::pair<Start, Board>> isolated_games(const Board& board, const Situations& broken) {
  std::vector<std::tuple<std::size_t, Start, Board>> games;
  for (const Start start : reference::all_starts(board)) {
    const Game game{board, start};
    if (broken.any() && (exercise_of(game).used & broken).none()) continue;
    Board alone = isolated(game).board;
    if (is_judge_legal(alone))
      games.emplace_back(walk_of(game).visits.size(), start, std::move(alone));
  }
  std::ranges::stable_sort(games, {}, [](const auto& game) { return std::get<0>(game); });
  std::vector<std::pair<Start, Board>> distinct;
  for (auto& [length, start, alone] : games) {
    if (std::ranges::count(distinct, alone, &std::pair<Start, Board>::second) == 0)
      distinct.emplace_back(start, std::move(alone));
  }
  return distinct;
}

std::optional<WrongGame> by_isolation(Subject& subject, const Board& board,
                                      const Situations& broken, const Deadline& deadline) {
  const Timer work(work_for_isolation + starts_for_isolation * subject.estimate({}).startup,
                   subject.work_clock());
  const auto is_right = [](const Board& alone, const std::optional<Reply>& reply) {
    return reply == Reply(reference::best(alone).score);
  };
  for (const auto& [start, alone] : isolated_games(board, broken)) {
    const std::optional<Reply> reply = reply_to(subject, {&alone, 1}, deadline);
    if (!reply || work.expired()) break;
    if (is_right(alone, reply)) continue;
    // The squares around an isolated game must not be what goes wrong.
    Grid squares(alone.size(), Tile::square);
    squares[{2, 2}] = Tile::empty;
    const Board control(std::move(squares));
    if (!is_right(control, reply_to(subject, {&control, 1}, deadline))) break;
    const FailureKind* breakdown = std::get_if<FailureKind>(&*reply);
    return WrongGame{start, breakdown != nullptr ? how_for(*breakdown) : How::scored_wrongly};
  }
  return std::nullopt;
}

std::optional<WrongGame> without_its_path(Subject& subject, const Finding& finding,
                                          const Situations& broken, const Deadline& deadline) {
  const Failure& failure = finding.failure;
  const Board& board = finding.input[finding.failing_case()];
  // An answer that is too low has got every best game wrong.
  if (failure.best_start && failure.actual && failure.actual->score < failure.expected->score)
    return WrongGame{*failure.best_start, How::scored_low_or_skipped};
  if (finding.needs_earlier_case || board.size() > max_size_for_isolation ||
      board.size() < judge_min_size || broken[situation::only_empty_starts] ||
      broken[situation::maximum])
    return std::nullopt;
  return by_isolation(subject, board, broken, deadline);
}

// Nothing unless the slip gives that very reply.
std::optional<WrongGame> by_slip(const Fault& slip, const Board& board, const Reply& reply) {
  InProcess model = slip.subject(View::every_start);
  const Run run = model.run({&board, 1}, {});
  const auto traced = [&](Start start, How how) {
    return WrongGame{start, board[start.position] == Tile::empty ? how : How::false_start,
                     model.trace({&board, 1}, start, {})};
  };
  if (const FailureKind* kind = std::get_if<FailureKind>(&reply)) {
    const Failure* failure = failure_in(run.ending);
    if (failure == nullptr || !failure->start) return std::nullopt;
    return traced(*failure->start, how_for(*kind));
  }
  if (run.answers.empty() || Reply(run.answers[0].score) != reply) return std::nullopt;
  const Answer& answer = run.answers[0];
  const Best best = reference::best(board);
  if (best.start && answer.score < best.score) {
    const int score = (*answer.outcomes)[*best.start].score;
    if (score == best.score) return std::nullopt;
    return traced(*best.start, score == not_played ? How::skipped : How::scored_wrongly);
  }
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    for (const Heading heading : all_headings) {
      const Start start{board.grid().position_of(cell), heading};
      if ((*answer.outcomes)[start].score == answer.score && slip.situation != situation::maximum)
        return traced(start, How::scored_wrongly);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<WrongGame> wrong_game_of(const Mistake& mistake, const Board& board,
                                       const Reply& reply) {
  if (mistake.slip != nullptr) return by_slip(*mistake.slip, board, reply);
  // The example was built so that its best game tests the mistake.
  const std::optional<Start> start = reference::best(board).start;
  if (!start || !exercise_of(board).tested[mistake.situation]) return std::nullopt;
  return WrongGame{*start};
}

std::optional<WrongGame> wrong_game_of(Subject& subject, const Finding& finding,
                                       const std::optional<Examination>& examination,
                                       const Deadline& deadline) {
  const Failure& failure = finding.failure;
  const std::span cases = std::span(finding.input).first(finding.failing_case() + 1);
  const Board& board = cases.back();
  if (failure.start && board[failure.start->position] == Tile::empty) {
    const bool is_skipped = failure.expected && !failure.actual;
    return WrongGame{*failure.start, is_skipped ? How::skipped : how_for(failure.kind),
                     subject.trace(cases, *failure.start, deadline)};
  }
  if (!examination) return std::nullopt;

  const Reply reply = failure.actual ? Reply(failure.actual->score) : Reply(failure.kind);
  Situations broken;
  for (const Mistake& mistake : examination->mistakes) {
    if (mistake.situation != situation::earlier_case && mistake.situation != situation::size)
      broken.set(mistake.situation);
    if (mistake.slip == nullptr || finding.needs_earlier_case ||
        board.size() > max_size_for_isolation)
      continue;
    if (std::optional<WrongGame> game = by_slip(*mistake.slip, board, reply)) return game;
  }
  std::optional<WrongGame> game = without_its_path(subject, finding, broken, deadline);
  if (game) game->path = subject.trace(cases, game->start, deadline);
  return game;
}

}  // namespace pincheck
