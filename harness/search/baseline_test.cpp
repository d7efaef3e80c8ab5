#include "harness/search/baseline.hpp"

#include <gtest/gtest.h>

#include "harness/search/costs.hpp"
#include "harness/search/fake_subject.hpp"

namespace pincheck {
namespace {

// What it does with a board of each size; with any other it is right.
std::shared_ptr<FakeSubject> engine_that(const std::map<int, Act>& acts) {
  const auto script = [acts](std::span<const Board> cases, std::size_t index) {
    return acts.contains(cases[index].size()) ? acts.at(cases[index].size()) : Act::right;
  };
  return std::make_shared<FakeSubject>(script, FakeSubject::engine);
}

Input boards_of(std::initializer_list<int> sizes) {
  Input cases;
  for (const int size : sizes) cases.emplace_back(Grid(size));
  return cases;
}

TEST(Baseline, ExcusesEachKindOfOldFailureAndGoesOnToANewOne) {
  for (const Act old_act : {Act::wrong, Act::crash, Act::hang}) {
    for (const Act new_act : {Act::wrong, Act::crash, Act::hang}) {
      const auto old = std::make_shared<OldFailures>();
      const auto subject = without_old_faults(engine_that({{6, old_act}, {9, new_act}}),
                                              engine_that({{6, old_act}}), old);
      const Checked passed = check(*subject, boards_of({5, 6, 6, 7, 6}));
      EXPECT_TRUE(is_pass(passed.verdict));
      EXPECT_EQ(passed.tally.old_failures, 3);
      const std::vector<FailingInput> samples = old->take_samples();
      ASSERT_EQ(samples.size(), 1);
      EXPECT_EQ(samples[0].input.back().size(), 6);

      const Verdict verdict = check(*subject, boards_of({6, 5, 6, 9, 5})).verdict;
      ASSERT_NE(failure_in(verdict), nullptr);
      EXPECT_EQ(failure_in(verdict)->case_index, 3);
    }
  }
}

TEST(Baseline, ExcusesNothingByAFailureOnAnotherBoard) {
  const auto old = std::make_shared<OldFailures>();
  const auto subject =
      without_old_faults(engine_that({{9, Act::wrong}}), engine_that({{6, Act::crash}}), old);
  EXPECT_EQ(age_of(*subject, boards_of({6, 9}), Build::optimized), Age::new_fault);
  EXPECT_EQ(age_of(*subject, boards_of({6}), Build::optimized), Age::none);
}

TEST(Baseline, ThatAnswersNoBoardIsRefused) {
  const auto crashing_up_to = [](int pieces) {
    return std::make_shared<FakeSubject>(FakeSubject::doing(
        Act::crash, [=](const Board& board) { return board.piece_count() <= pieces; }));
  };
  const auto old = std::make_shared<OldFailures>();
  EXPECT_NO_THROW(without_old_faults(engine_that({}), crashing_up_to(0), old));
  EXPECT_THROW(without_old_faults(engine_that({}), crashing_up_to(INT_MAX), old),
               std::runtime_error);
}

TEST(Baseline, ThatIsOnlySlowExcusesNoHang) {
  const auto old = std::make_shared<OldFailures>();
  const auto subject = without_old_faults(engine_that({{9, Act::hang}, {40, Act::hang}}),
                                          engine_that({{9, Act::dawdle}, {40, Act::dawdle}}), old);
  EXPECT_EQ(age_of(*subject, boards_of({9}), Build::optimized), Age::new_fault);
  old->has_hang = true;
  EXPECT_EQ(age_of(*subject, boards_of({40}), Build::optimized), Age::new_fault);
}

TEST(Baseline, KeepsTheMinimizerFromSlidingIntoAnOldFault) {
  const auto wrong_from = [](int least, int but) {
    return std::make_shared<FakeSubject>(FakeSubject::doing(Act::wrong, [=](const Board& board) {
      return board.size() >= least || board.size() == but;
    }));
  };
  const auto engine = wrong_from(8, 5);
  const auto subject =
      without_old_faults(engine, wrong_from(INT_MAX, 5), std::make_shared<OldFailures>());
  const SearchResult result = search_once(*subject, boards_of({5, 12}), engine->budget());
  ASSERT_EQ(result.findings.size(), 1);
  EXPECT_EQ(result.findings[0].input, boards_of({8}));
}

TEST(Baseline, ThatExcusesNearlyAllGivesNoGroundsForAPass) {
  const auto engine = engine_that({{5, Act::wrong}});
  const auto subject =
      without_old_faults(engine, engine_that({{5, Act::wrong}}), std::make_shared<OldFailures>());
  SearchResult result = search_once(*subject, cases_with_seven_at(500, {3}), engine->budget());
  ASSERT_TRUE(result.has_passed());
  result.require_unexcused(1);
  EXPECT_TRUE(result.has_passed());
  result.require_unexcused(2);
  EXPECT_FALSE(result.has_passed());
}

// It takes so many branches and bytes for each cell, and its runs so much CPU time in turn.
class Counted : public FakeSubject {
 public:
  Counted(long long branches, long long bytes, std::vector<Seconds> times = {Seconds{0}})
      : FakeSubject([](std::span<const Board>, std::size_t) { return Act::right; }, engine),
        branches_(branches),
        bytes_(bytes),
        times_(std::move(times)) {}

  pincheck::Run run(std::span<const Board> cases, const Limits& limits) override {
    const auto cells = static_cast<long long>(cells_in(cases));
    limits.observation->quantities = {{{Quantity::Kind::count, 1}, branches_ * cells},
                                      {{Quantity::Kind::memory, 0}, bytes_ * cells}};
    pincheck::Run run = FakeSubject::run(cases, limits);
    run.cpu = times_[runs.size() % times_.size()];
    return run;
  }

 private:
  long long branches_;
  long long bytes_;
  std::vector<Seconds> times_;
};

std::optional<FailureKind> excess_of(const Counted& engine, int size, double factor = 3) {
  const auto builds_of = [](const Counted& model) {
    return CostedBuilds{std::make_shared<Counted>(model), std::make_shared<Counted>(model)};
  };
  const auto subject = comparing_costs(builds_of(engine), builds_of({100, 100}), factor);
  const Verdict verdict = check(*subject, boards_of({size})).verdict;
  return failure_in(verdict) != nullptr ? std::optional(failure_in(verdict)->kind) : std::nullopt;
}

TEST(Costs, FailBeyondTheFactorAndAMargin) {
  EXPECT_EQ(excess_of({300, 300}, 100), std::nullopt);
  EXPECT_EQ(excess_of({400, 100}, 100), FailureKind::slower);
  EXPECT_EQ(excess_of({400, 100}, 100, 4), std::nullopt);
  EXPECT_EQ(excess_of({400, 100}, 5), std::nullopt);
  EXPECT_EQ(excess_of({100, 1000}, 100), FailureKind::more_memory);
}

TEST(Costs, CountTimeOnlyIfItIsHighInEveryRun) {
  EXPECT_EQ(excess_of({100, 100, {Seconds{1}}}, 5), FailureKind::slower);
  EXPECT_EQ(excess_of({100, 100, {Seconds{0}, Seconds{1}, Seconds{1}}}, 5), std::nullopt);
}

}  // namespace
}  // namespace pincheck
