#include "harness/search/check.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "harness/search/laws.hpp"
#include "harness/subjects/hang_policy.hpp"
#include "support/interrupt.hpp"

namespace pincheck {
namespace {

// The laws cost a dozen runs a board.
constexpr std::uint64_t max_law_boards = 50;

Failure wrong_game(const Board& board, const PlayedGame& game, Outcome actual) {
  const Outcome expected = game.outcome;
  Failure failure{.start = game.start, .expected = Result{expected.score, expected.ending}};
  if (actual.score == not_played) {
    failure.detail = say("wrong.unplayed");
    return failure;
  }
  failure.actual = Result{actual.score, actual.ending};
  if (failure.actual == failure.expected) {
    failure.detail = say("wrong.steps", actual.steps, expected.steps);
    if (actual.steps > step_bound(board.size())) failure.kind = FailureKind::endless_loop;
  }
  return failure;
}

bool names_a_false_start(const Board& board, const Answer& answer) {
  if (!answer.start) return false;
  const Position position = answer.start->position;
  return !board.is_start(position) || reference::play(board, *answer.start).score != answer.score;
}

}  // namespace

void Tally::add(const Board& board, const ReferenceGames& played) {
  ++boards;
  games += played.games.size();
  sampled_boards += played.is_sample ? 1 : 0;
  largest_size = std::max(largest_size, board.size());
}

Tally& Tally::operator+=(const Tally& other) {
  boards += other.boards;
  games += other.games;
  sampled_boards += other.sampled_boards;
  law_boards += other.law_boards;
  excused += other.excused;
  old_failures += other.old_failures;
  largest_size = std::max(largest_size, other.largest_size);
  cpu += other.cpu;
  memory_bytes = std::max(memory_bytes, other.memory_bytes);
  coverage += other.coverage;
  reach += other.reach;
  return *this;
}

std::vector<PlayedGame> disputed_games(const Answer& answer, const ReferenceGames& played) {
  std::vector<PlayedGame> disputed;
  if (!answer.outcomes) return disputed;
  for (const PlayedGame& game : played.games) {
    Outcome actual = (*answer.outcomes)[game.start];
    if (actual.steps == 0) actual.steps = game.outcome.steps;
    if (actual != game.outcome) disputed.push_back(game);
  }
  return disputed;
}

std::optional<Failure> compare(const Board& board, const Answer& answer, const Traits& subject,
                               const CheckOptions& options, Tally& tally) {
  // On a huge board, most wrong games show in a sample long before every start has been played.
  if (answer.outcomes && board.size() > judge_max_size && options.effort > effort::thorough) {
    Tally sampled;
    if (std::optional<Failure> failure =
            compare(board, answer, subject,
                    CheckOptions{effort::quick}.until(options.limits.deadline), sampled)) {
      tally += sampled;
      return failure;
    }
  }
  const ReferenceGames played =
      answer.outcomes || subject.is_table_engine
          ? reference_games(board, options.effort, answer, subject, options.limits.deadline)
          : ReferenceGames{.best = fast_answer(board)};
  // An answer above a sample's best may be right, and a bare number names no start to try.
  if (played.is_sample && !answer.start && answer.score > played.best.score &&
      options.effort < effort::complete && subject.is_table_engine) {
    CheckOptions completely = options;
    completely.effort = effort::complete;
    return compare(board, answer, subject, completely, tally);
  }
  tally.add(board, played);
  if (answer.excuse != Excuse::none) {
    ++tally.excused;
    tally.old_failures += answer.excuse == Excuse::old_fault ? 1 : 0;
    return std::nullopt;
  }
  if (const std::vector<PlayedGame> disputed = disputed_games(answer, played); !disputed.empty()) {
    return wrong_game(board, disputed.front(), (*answer.outcomes)[disputed.front().start]);
  }
  const Best& best = played.best;
  // A sample bounds the answer only from below, so there the subject's own start must bear it out.
  const bool is_wrong = answer.score != best.score;
  if ((!is_wrong || (played.is_sample && answer.score > best.score)) &&
      names_a_false_start(board, answer))
    return Failure{.detail = say("wrong.best-start")};
  if (is_wrong) {
    return Failure{
        .best_start = best.start, .expected = Result{best.score}, .actual = Result{answer.score}};
  }
  if (best.start && options.on_pass) options.on_pass(board, *best.start);
  if (best.start && options.tallies_reach) tally.reach.add(board, *best.start);
  return std::nullopt;
}

Checked check(Subject& subject, std::span<const Board> cases, const CheckOptions& options) {
  const Run run = subject.run(cases, options.limits);
  Tally tally{.cpu = run.cpu, .memory_bytes = run.memory_bytes};
  for (std::size_t index = 0; index < run.answers.size(); ++index) {
    throw_if_interrupted();
    const Board& board = cases[index];
    std::optional<Failure> failure =
        compare(board, run.answers[index], subject.traits(), options, tally);
    // A sample that the deadline thinned out is too little for a pass.
    if (!failure && tally.sampled_boards > 0 && options.limits.deadline.has_passed())
      return {out_of_time()};
    if (!failure && options.checks_laws && run.answers[index].outcomes &&
        board.size() <= max_law_size && tally.law_boards < max_law_boards) {
      ++tally.law_boards;
      failure = broken_law(subject, board);
    }
    if (!failure) continue;
    failure->case_index = index;
    if (options.overlooks && options.overlooks(board, *failure)) continue;
    return {*std::move(failure), tally};
  }
  if (is_pass(run.ending) && run.format_flaw && !options.forgives_format)
    return {*run.format_flaw, tally};
  return {run.ending, tally};
}

}  // namespace pincheck
