// The two engines agree, and keep within their bounds.
#include "properties/arbitrary.hpp"

namespace pincheck {
namespace {

// Tracing costs as much as comparing, so every other board has one game traced, from the cell of
// its best start.
void note_coverage(const Board& board, Start best) {
  setup().tally->reach.add(board, best);
  constexpr int max_traced_size = 30;
  const int choice = board.piece_count() % 8;
  if (board.size() > max_traced_size || choice >= all_headings.size()) return;
  best.heading = all_headings[choice];
  setup().tally->coverage.add_game(board, best);
}

Answer table_answer(const Board& board) { return answer_of(*setup().subject, board); }

// Every start; on a large board a sample, with each start that the table engine takes for the best.
ReferenceGames reference_games(const Board& board, const Answer& table) {
  ReferenceGames played =
      pincheck::reference_games(board, setup().effort, table, setup().subject->traits());
  setup().tally->add(board, played);
  if (played.best.start) note_coverage(board, *played.best.start);
  return played;
}

Verdict verdict_on(const Input& cases) {
  const Checked checked =
      check(*setup().subject, cases,
            {.effort = setup().effort, .limits = {.is_patient = true}, .on_pass = note_coverage});
  *setup().tally += checked.tally;
  return checked.verdict;
}

RC_GTEST_PROP(Engines, AgreeOnEveryStart, (const Board& board)) {
  RC_TAG(size_class(board));
  const Answer table = table_answer(board);
  const ReferenceGames reference = reference_games(board, table);
  RC_ASSERT(disputed_games(table, reference) == std::vector<PlayedGame>{});
  RC_ASSERT(table.score == reference.best.score);
}

// One solver answers the whole list, so this finds what a case leaves behind for the next.
RC_GTEST_PROP(Engines, AgreeOnEveryCaseOfAList, ()) {
  static const auto lists = case_lists(setup().recipe, cases_per_list);
  RC_ASSERT(is_pass(verdict_on(*lists)));
}

RC_GTEST_PROP(BestGame, HasTheReferencesBestScore, (const Games& games)) {
  RC_CLASSIFY(games.starts.empty(), "no empty cell");
  RC_ASSERT(table_answer(games.board).score == reference::best(games.board).score);
}

RC_GTEST_PROP(BestGame, StartsOnAnEmptyCellAndReachesThatScore, (const Board& board)) {
  const Answer table = table_answer(board);
  if (!table.start) return;
  RC_ASSERT(board[table.start->position] == Tile::empty);
  RC_ASSERT(reference::play(board, *table.start).score == table.score);
}

RC_GTEST_PROP(Bounds, NoGameOutrunsTheStepBound, (const Board& board)) {
  const Outcomes outcomes = table_answer(board).outcomes.value();
  const int longest = std::ranges::max(outcomes.entries(), {}, &Outcome::steps).steps;
  RC_CLASSIFY(longest > 0.7 * step_bound(board.size()), "near the bound");
  RC_ASSERT(longest <= step_bound(board.size()));
}

// The table engine shows no positions. It checks its own, and throws if one is off the board.
RC_GTEST_PROP(Bounds, TheBallLeavesTheBoardOnlyToHitItsWall, (const Board& board)) {
  RC_PRE(!board.is_full());
  for (const reference::Step& step : reference::trace(board, *starts_on(board))) {
    RC_ASSERT(board.contains(step.after.position) == (step.event != reference::Event::hit_wall));
  }
}

}  // namespace
}  // namespace pincheck
