// The GoogleTest program that pincheck_add_engine() makes. The engine is linked into it, but called
// in copies of it, so that a crash, a hang or a global gets minimized like any other failure.
#include "api/own_engine.hpp"
#include "harness/generators/games/explorer.hpp"
#include "harness/generators/games/tour.hpp"
#include "harness/search/rare_starts.hpp"
#include "harness/subjects/process/program.hpp"
#include "harness/subjects/process/serve.hpp"
#include "properties/arbitrary.hpp"
#include "properties/test_program.hpp"
#include "support/guardian.hpp"

namespace pincheck {
namespace {

// RapidCheck would shrink with a process for each candidate, and with no time limit.
rc::Gen<Input> files(std::size_t length, SizeRange sizes, const Family* family = nullptr) {
  return rc::gen::noShrink(case_lists({sizes, family}, length));
}

RC_GTEST_PROP(Engine, IsRightOnSmallBoards, ()) { RC_ASSERT(is_right_on(*files(250, {5, 12}))); }

RC_GTEST_PROP(Engine, IsRightAfterEarlierCases, ()) {
  RC_ASSERT(is_right_on(*files(50, {5, 20}, &family_named("sequence"))));
}

RC_GTEST_PROP(Engine, IsRightAtTheLimits, ()) {
  RC_ASSERT(is_right_on(*files(4, {5, 100}, &family_named("limits"))));
}

RC_GTEST_PROP(Engine, IsRightOnLargeOpenBoards, ()) {
  RC_ASSERT(is_right_on(*files(1, {100, 100}, &family_named("edges"))));
}

RC_GTEST_PROP(Engine, IsRightOnTheLongestGames, ()) {
  RC_ASSERT(is_right_on(*files(1, {5, 100}, &family_named("zigzag"))));
}

RC_GTEST_PROP(Engine, IsRightOnCrowdedBoardsOfAnySize, ()) {
  RC_ASSERT(is_right_on(*files(5, {13, 100}, &family_named("uniform"))));
}

RC_GTEST_PROP(Engine, IsRightOnGamesBuiltToOrder, ()) {
  RC_ASSERT(is_right_on(*files(25, {5, 100}, &family_named("ordered"))));
}

// What follows is drawn by searches that remember, which a RapidCheck generator must not.
void expect_right_on(const Input& cases) {
  setup().on_draw(cases);
  ASSERT_TRUE(is_right_on(cases));
}

void expect_right_on_all(const Draw& draw) {
  Input cases;
  for (Input next; !(next = draw()).empty();) cases.insert(cases.end(), next.begin(), next.end());
  expect_right_on(cases);
}

TEST(Engine, IsRightAtEverySizeWallAndCorner) {
  expect_right_on_all(
      [tour = SizeTour({}, Random(setup().seed))]() mutable { return tour.next(); });
}

TEST(Engine, IsRightWhereTheBestStartIsOfARareKind) {
  expect_right_on_all(boards_with_rare_best_starts(Random(setup().seed)));
}

TEST(Engine, IsRightOnNewGames) {
  constexpr std::uint64_t rounds = 20;
  constexpr std::size_t boards_in_a_round = 500;
  // A few hundredths of a second for a plain engine.
  constexpr double max_cost = 2e7;
  Explorer explorer({}, Random(setup().seed));
  for (std::uint64_t round = 0; round < rounds * setup().repeats && !HasFailure(); ++round) {
    Input cases;
    while (cases.size() < boards_in_a_round) {
      cases.push_back(explorer.next_new(max_cost).board);
      cases.push_back(explorer.next_variation());
    }
    expect_right_on(cases);
  }
}

}  // namespace
}  // namespace pincheck

int main(int count, char** words) {
  using namespace pincheck;
  if (count == 2 && words[1] == solve_flag) serve_as_solution(own_engine());
  occupy_standard_streams();
  const Guardian guardian;
  const fs::path self = fs::read_symlink("/proc/self/exe");
  const Words command{self, std::string(solve_flag)};
  Program engine(solution_named(self.filename()), plain_launcher(command));
  return run_test_program(count, words, engine,
                          {{"pincheck", "test", "--input"}, {"--", command[0], command[1]}}, 20);
}
