// The laws hold for each engine, without a word from the other.
#include "properties/arbitrary.hpp"
#include "properties/reference_engine.hpp"

namespace pincheck {
namespace {

// The score and the ending of each game.
std::vector<Result> by_table(const Games& games) { return results_of(*setup().subject, games); }

std::vector<Result> by_reference(const Games& games) {
  InProcess engine = reference_engine();
  return results_of(engine, games);
}

RC_GTEST_PROP(TableLaws, RotationChangesNoGame, (const Games& games)) {
  RC_ASSERT(by_table(rotated(games)) == by_table(games));
}

RC_GTEST_PROP(TableLaws, MirroringChangesNoGame, (const Games& games)) {
  RC_ASSERT(by_table(mirrored(games)) == by_table(games));
}

RC_GTEST_PROP(TableLaws, RenumberingWormholesChangesNoGame, (const Games& games)) {
  RC_ASSERT(by_table(renumbered(games)) == by_table(games));
}

RC_GTEST_PROP(TableLaws, AFrameOfSquaresChangesNoGame, (const Games& games)) {
  RC_ASSERT(by_table(framed(games)) == by_table(games));
}

RC_GTEST_PROP(TableLaws, AnEmptyRowAndColumnChangeNoGame, (const Games& games)) {
  RC_ASSERT(by_table(stretched(games)) == by_table(games));
}

RC_GTEST_PROP(TableLaws, ABallThatIsTurnedBackRetracesItsWay, (const Games& all)) {
  const Games games = turned_back(all);
  RC_ASSERT(by_table(games) == retraced(games));
}

RC_GTEST_PROP(TableLaws, ALoopScoresTheSameBackwards, (const Games& all)) {
  const Games games = looping(all);
  RC_CLASSIFY(!games.starts.empty(), "has a loop");
  RC_ASSERT(by_table(backwards(games)) == by_table(games));
}

RC_GTEST_PROP(ReferenceLaws, RotationChangesNoGame, (const Games& games)) {
  RC_ASSERT(by_reference(rotated(games)) == by_reference(games));
}

RC_GTEST_PROP(ReferenceLaws, MirroringChangesNoGame, (const Games& games)) {
  RC_ASSERT(by_reference(mirrored(games)) == by_reference(games));
}

RC_GTEST_PROP(ReferenceLaws, RenumberingWormholesChangesNoGame, (const Games& games)) {
  RC_ASSERT(by_reference(renumbered(games)) == by_reference(games));
}

RC_GTEST_PROP(ReferenceLaws, AFrameOfSquaresChangesNoGame, (const Games& games)) {
  RC_ASSERT(by_reference(framed(games)) == by_reference(games));
}

RC_GTEST_PROP(ReferenceLaws, AnEmptyRowAndColumnChangeNoGame, (const Games& games)) {
  RC_ASSERT(by_reference(stretched(games)) == by_reference(games));
}

RC_GTEST_PROP(ReferenceLaws, ABallThatIsTurnedBackRetracesItsWay, (const Games& all)) {
  const Games games = turned_back(all);
  RC_ASSERT(by_reference(games) == retraced(games));
}

RC_GTEST_PROP(ReferenceLaws, ALoopScoresTheSameBackwards, (const Games& all)) {
  const Games games = looping(all);
  RC_CLASSIFY(!games.starts.empty(), "has a loop");
  RC_ASSERT(by_reference(backwards(games)) == by_reference(games));
}

}  // namespace
}  // namespace pincheck
