#include "board/text/case_reader.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/files.hpp"
#include "harness/generators/games/walk.hpp"
#include "harness/generators/shapes.hpp"
#include "harness/search/fake_subject.hpp"
#include "harness/search/sources/stages.hpp"
#include "harness/search/timing.hpp"

namespace pincheck {
namespace {

using Count = std::function<int(const Board&)>;

// It tells of one quantity, if it may.
class Observed : public Decorator {
 public:
  Observed(FakeSubject& inner, Count count) : Decorator(inner), count_(std::move(count)) {}

  pincheck::Run run(std::span<const Board> cases, const Limits& limits) override {
    const Timer work(forever, work_clock());
    pincheck::Run run = Decorator::run(cases, limits);
    run.cpu = work.elapsed();
    run.memory_bytes = 1 + cases[0].count(Tile::square);
    if (limits.observation != nullptr) {
      limits.observation->work = run.cpu - FakeSubject::startup;
      if (count_) limits.observation->quantities[{}] = count_(cases[0]);
    }
    return run;
  }

 private:
  Count count_;
};

SearchResult search_only(const std::string& stage, Subject& subject, const StagePlan& plan,
                         Budget budget) {
  std::vector sources = all_sources(plan);
  std::erase_if(sources, [&](const Source& source) { return source.name != stage; });
  budget.minimizing.reset();
  return search(sources, subject, budget);
}

// No measure of a game and no family knows of it: a 1 above a 3 above an empty cell, beside a 5.
int odd_figures(const Board& board) {
  int figures = 0;
  for (int row = 0; row + 2 < board.size(); ++row) {
    for (int column = 0; column + 1 < board.size(); ++column) {
      figures += board[{row, column}] == Tile::lower_left &&
                 board[{row + 1, column}] == Tile::upper_right &&
                 board[{row + 2, column}] == Tile::empty &&
                 board[{row, column + 1}] == Tile::square;
    }
  }
  return figures;
}

TEST(Climb, OverfillsATableThatNoBlindSearchFills) {
  const auto finds_it = [](const Count& told, std::uint64_t seed) {
    FakeSubject fake = FakeSubject::doing(
        Act::wrong, [](const Board& board) { return odd_figures(board) > 1024; });
    Observed subject(fake, told);
    return !search_only("its own extremes", subject, {fake.traits().domain, seed},
                        fake.budget(Seconds{12}))
                .findings.empty();
  };
  int seeing = 0;
  int blind = 0;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    seeing += finds_it(odd_figures, seed) ? 1 : 0;
    blind += finds_it(nullptr, seed) ? 1 : 0;
  }
  EXPECT_EQ(seeing, 4);
  EXPECT_LE(blind, 1);
}

TEST(Climb, FindsASlowPathAndTheMostMemoryWithoutCallingEitherAFailure) {
  const auto is_slow = [](const Board& board) { return odd_figures(board) > 200; };
  FakeSubject fake = FakeSubject::doing(Act::dawdle, is_slow);
  Observed subject(fake, odd_figures);
  const StagePlan plan{fake.traits().domain, 1};
  EXPECT_TRUE(
      search_only("its own extremes", subject, plan, fake.budget(Seconds{30})).has_passed());
  const WorstCase worst =
      measure_worst_case(subject, Build::optimized, *plan.records, Seconds{3}, fake.budget())
          .value();
  EXPECT_TRUE(is_slow(worst.slowest));
  EXPECT_NEAR(worst.timing.cpu / fake.dawdling, judge_case_count, 1);
  EXPECT_GT(worst.most_memory.count(Tile::square), 9000);
  EXPECT_TRUE(remarks_on(worst).at(0).has("worst.too-slow"));
}

TEST(Records, KeepEachBoardForAsLongAsItHoldsOne) {
  const auto seen = [](int one, int other) {
    return Observation{.quantities = {{{.place = 1}, one}, {{.place = 2}, other}}};
  };
  const auto sizes_in = [](const Records& records) {
    std::vector<int> sizes;
    for (const Records::Holder& board : records.holders(false)) sizes.push_back(board->size());
    return sizes;
  };
  Records records;
  records.offer(Board(Grid(50)), {.work = Seconds{1}});
  records.offer(Board(Grid(5)), seen(3, 1));
  records.offer(Board(Grid(6)), seen(1, 3));
  records.offer(Board(Grid(7)), seen(3, 3));
  EXPECT_EQ(sizes_in(records), (std::vector{5, 6}));
  Records other;
  other.offer(Board(Grid(8)), seen(4, 0));
  records += other;
  EXPECT_EQ(sizes_in(records), (std::vector{6, 8}));
  EXPECT_EQ(records.slowest().board->size(), 50);
}

TEST(Files, HaveEachCutWhereItIsAskedFor) {
  Random random(1);
  for (const std::size_t bytes : {1000, 4095, 1 << 16, 100'000, 1 << 19}) {
    for (const std::string_view cut : cuts) {
      const Input cases = file_cut_at(bytes, cut, random);
      EXPECT_TRUE(is_judge_legal(cases) && cases.size() <= judge_case_count);
      EXPECT_EQ(to_text(cases).substr(bytes - 1, 2), cut.empty() ? "\n" : cut) << bytes;
    }
  }
  EXPECT_TRUE(file_cut_at(1 << 20, "-1", random).empty());
}

TEST(Files, GetAnotherAnswerIfTheSignAtTheCutIsLost) {
  Random random(1);
  for (int count = 0; count < 50; ++count) {
    const Input cases = file_cut_at(4096, "-1", random);
    std::string text = to_text(cases);
    text[4095] = ' ';
    const std::size_t cut = cases.size() - 2;
    EXPECT_NE(fast_answer(read_cases(text)[cut]).score, fast_answer(cases[cut]).score);
  }
}

TEST(Files, GetAsLongAsTheJudgesCan) {
  Random random(1);
  const Input cases = longest_file(random);
  EXPECT_TRUE(is_judge_legal(cases));
  EXPECT_EQ(to_text(cases).size(), 3 + 50 * (4 + 100 * 201 + 5 + 2));
  for (const Board& board : file_with_the_longest_answers(random))
    EXPECT_GE(fast_answer(board).score, 10'000);
}

}  // namespace
}  // namespace pincheck
