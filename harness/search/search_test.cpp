#include "harness/search/search.hpp"
#include "harness/generators/families.hpp"
#include "harness/search/fake_subject.hpp"
#include "harness/search/sources/stages.hpp"
#include "harness/subjects/builds.hpp"
#include "harness/subjects/faults/catalogue.hpp"

namespace pincheck {
namespace {

Source endless(int size, double weight) {
  Source source = batches_of(std::to_string(size), [size] { return Input{Board(Grid(size))}; });
  source.weight = weight;
  source.may_skip = true;
  return source;
}

TEST(Search, SharesTheTimeByWeightAndEndsWithTheBudget) {
  FakeSubject subject = FakeSubject::doing(Act::right, is_seven);
  subject.time_per_cell = Seconds{1e-4};
  std::vector sources{endless(5, 3), endless(10, 1)};
  const SearchResult result = search(sources, subject, subject.budget(Seconds{20}));
  EXPECT_TRUE(result.has_passed());
  EXPECT_NEAR(result.sources[0].time / result.sources[1].time, 3, 0.8);
  EXPECT_NEAR(subject.now.count(), 20, 1.5);
}

TEST(Search, GivesEveryStageABoardHoweverSlowTheSubject) {
  FakeSubject subject = FakeSubject::doing(Act::right, is_seven);
  subject.time_per_cell = Seconds{1e-2};
  std::vector stages = all_sources({subject.traits().domain, 1, {{Board(Grid(5))}}});
  Budget budget = subject.budget(Seconds{1});
  budget.minimizing = Seconds{6000};
  const SearchResult result = search(stages, subject, budget);
  EXPECT_TRUE(result.has_passed());
  EXPECT_EQ(result.sources.size(), 20);
  for (const SourceTally& stage : result.sources) EXPECT_GT(stage.tally.boards, 0) << stage.name;
  EXPECT_GT(result.skipped_boards(), 0);
}

TEST(Search, MeetsEverySizeWallAndCornerByDefaultEvenAtPythonsPace) {
  FakeSubject subject = FakeSubject::doing(Act::right, is_seven);
  subject.time_per_cell = Seconds{4e-6};
  std::vector stages = all_sources({subject.traits().domain, 1});
  const Reach reach = search(stages, subject, subject.budget(Seconds{40})).tally.reach;
  EXPECT_EQ(reach.sizes_with_every_wall_and_corner(), 96);
  EXPECT_GT(reach.most(Measure::score), 19'000);
}

TEST(Search, AlsoReachesTheExtremesByDefaultAtThePaceOfC) {
  FakeSubject subject = FakeSubject::doing(Act::right, is_seven);
  subject.time_per_cell = Seconds{2e-7};
  std::vector stages = all_sources({subject.traits().domain, 1});
  const Reach reach = search(stages, subject, subject.budget(Seconds{15})).tally.reach;
  EXPECT_EQ(reach.sizes().size(), 96);
  EXPECT_EQ(reach.sizes_with_every_wall_and_corner(), 96);
  EXPECT_EQ(reach.most(Measure::wormhole_passes), 40);
  EXPECT_GT(reach.most(Measure::score), 19'000);
  EXPECT_GT(reach.most(Measure::steps), 30'000);
}

TEST(Search, EndsByTheDeadlineWhateverTheSubjectDoes) {
  const auto is_large = [](const Board& board) { return board.size() > 30; };
  for (const Act act : {Act::right, Act::wrong, Act::crash, Act::hang, Act::dawdle}) {
    for (const double time_per_cell : {1e-7, 1e-4, 1e-1}) {
      for (const double load : {1, 20}) {
        FakeSubject subject = FakeSubject::doing(act, is_large);
        subject.time_per_cell = Seconds{time_per_cell};
        subject.dawdling = Seconds{3};
        subject.load = load;
        Budget budget = subject.budget(Seconds{0.5});
        budget.minimizing = Seconds{1.5};
        budget.keeps_going = true;
        std::vector stages = all_sources({subject.traits().domain, 1});
        search(stages, subject, budget);
        EXPECT_LE(subject.now.count(), 1.25 * (0.5 + 1.5))
            << static_cast<int>(act) << ' ' << time_per_cell << ' ' << load;
      }
    }
  }
}

TEST(Search, MakesTheSameRunsOnABusyMachine) {
  const auto is_crowded = [](const Board& board) { return board.count(Tile::upper_left) > 30; };
  for (const Act act : {Act::wrong, Act::hang}) {
    const auto run = [&](double load) {
      FakeSubject subject = FakeSubject::doing(act, is_crowded);
      subject.load = load;
      Budget budget = subject.budget(Seconds{15});
      // It runs out, which on the clock would happen at another place each time.
      budget.minimizing_work = Seconds{0.1};
      std::vector stages = all_sources({subject.traits().domain, 1});
      const Finding finding = search(stages, subject, budget).findings.at(0);
      EXPECT_EQ(finding.minimality.claim, Minimality::Claim::out_of_time);
      return std::pair(subject.runs, finding.input);
    };
    EXPECT_EQ(run(1), run(5));
  }
}

TEST(Search, ComparingNothingIsNoPass) {
  FakeSubject subject = FakeSubject::doing(Act::right, is_seven);
  EXPECT_TRUE(search_once(subject, {}, subject.budget()).no_verdict);
  EXPECT_TRUE(
      test_given_cases(subject, {Board(Grid(5, Tile::square))}, subject.budget()).no_verdict);
  EXPECT_EQ(
      test_given_cases(subject, {Board(Grid(5, Tile::square)), Board(Grid(5))}, subject.budget())
          .tally.boards,
      1);
}

TEST(Search, ABuildThatTheMachineCouldNotMakeSpoilsAPassButNoFinding) {
  for (const Act act : {Act::right, Act::wrong}) {
    Builds builds(std::make_shared<FakeSubject>(FakeSubject::doing(act, is_seven)));
    builds.add(Build::sanitized,
               []() -> Subject* { throw std::runtime_error("No space left on device"); });
    const SearchResult result =
        test_given_cases(builds, {Board(Grid(7))}, {.minimizing = Seconds{0}});
    EXPECT_FALSE(result.has_passed());
    EXPECT_EQ(result.findings.size(), act == Act::wrong ? 1 : 0);
  }
}

TEST(Search, BelievesTheTimeOutOfASlowBuildOnlyIfTheOptimizedOneHasItToo) {
  for (const Build slow : {Build::sanitized, Build::observed}) {
    for (const Act act : {Act::right, Act::hang}) {
      Builds builds(std::make_shared<FakeSubject>(FakeSubject::doing(act, is_seven)));
      builds.add(slow, std::make_shared<FakeSubject>(FakeSubject::doing(Act::hang, is_seven)));
      Source source = just("slow", {Board(Grid(7))}, {.doubts_time_outs = true});
      source.build = slow;
      source.may_skip = true;
      const SearchResult result = search({&source, 1}, builds, {.minimizing = {}});
      EXPECT_EQ(result.skipped_boards(), act == Act::right ? 1 : 0);
      ASSERT_EQ(result.findings.size(), act == Act::right ? 0 : 1);
      for (const Finding& finding : result.findings) EXPECT_EQ(finding.build, Build::optimized);
    }
  }
}

TEST(Search, GoesOnAfterAFindingOnlyForOtherCauses) {
  FakeSubject subject([](std::span<const Board> cases, std::size_t index) {
    return is_seven(cases[index]) ? Act::wrong : cases[index].size() == 6 ? Act::crash : Act::right;
  });
  std::vector sources{endless(7, 1), endless(6, 1)};
  Budget budget = subject.budget(Seconds{30});
  budget.minimizing = Seconds{1};
  budget.keeps_going = true;
  EXPECT_EQ(search(sources, subject, budget).findings.size(), 2);
}

TEST(Search, HandsOverEachFindingBeforeItGoesOn) {
  FakeSubject subject = FakeSubject::doing(Act::wrong, is_seven);
  std::vector sources{endless(7, 1), endless(6, 1)};
  Budget budget = subject.budget(Seconds{3});
  budget.minimizing = Seconds{1};
  budget.keeps_going = true;
  budget.on_finding = [](Finding& finding, Subject&, const Deadline& deadline) {
    if (deadline.left() > Seconds{3}) finding.remarks.emplace_back("in good time");
  };
  EXPECT_EQ(search(sources, subject, budget).findings.at(0).remarks.at(0).english(),
            "in good time");
}

TEST(Search, KeepsGoingToEachOfTwoFaultsWithTheSamePiecesOnce) {
  const Fault both = combined(fault_named("turn-3-right-up"), fault_named("turn-1-down-up"));
  for (const auto& [fault, count] : {std::pair{both, 2}, {fault_named("turn-3-right-up"), 1}}) {
    InProcess subject = fault.subject(View::every_start);
    BoardStream stream({{judge_min_size, 8}}, Random(1));
    Source source = batches_of("small", [&] { return stream.take(1); });
    const Budget budget{.boards = 100, .keeps_going = true};
    EXPECT_EQ(search({&source, 1}, subject, budget).findings.size(), count);
  }
}

TEST(Search, OnlyCountsAKnownFaultThatShowsOnMostBoardsAndStillSeesAnother) {
  FakeSubject subject = FakeSubject::doing(Act::wrong, [](const Board& board) {
    return board.count(Tile::square) + board.count(Tile::black_hole) > 0;
  });
  const auto with_a = [](Tile piece) {
    Grid grid(5);
    grid[{0, 0}] = piece;
    return Board(grid);
  };
  Input cases(4000, with_a(Tile::square));
  cases[3990] = with_a(Tile::black_hole);
  Budget budget = subject.budget();
  budget.keeps_going = true;
  budget.known = {{"known",
                   {.ingredients = ingredient::blocks},
                   Trigger{.pieces = 1,
                           .largest_size = 5,
                           .needed = conditions_named(std::array{std::string("a block")})}}};
  const SearchResult result = search_once(subject, cases, budget);
  ASSERT_EQ(result.findings.size(), 1);
  EXPECT_EQ(result.findings[0].input, Input{with_a(Tile::black_hole)});
  EXPECT_GT(result.known_hits.at("known"), 3000);
}

TEST(Search, TooLittleIsNoVerdict) {
  for (const Seconds time : {Seconds{0.001}, Seconds{15}}) {
    FakeSubject subject = FakeSubject::doing(Act::right, is_seven);
    subject.time_per_cell = Seconds{1e-5};
    std::vector stages = all_sources({subject.traits().domain, 1});
    SearchResult result = search(stages, subject, subject.budget(time));
    result.require(handful_of_boards);
    EXPECT_EQ(result.has_passed(), time > Seconds{1});
    EXPECT_EQ(result.no_verdict.has_value(), result.has_tried_too_little);
  }
}

TEST(Search, RunsOverToGetEnoughBoardsOnABusyMachine) {
  for (const std::uint64_t enough_boards : {std::uint64_t{0}, handful_of_boards}) {
    FakeSubject subject = FakeSubject::doing(Act::right, is_seven);
    subject.load = 20;
    subject.time_per_cell = Seconds{1e-6};
    Budget budget = subject.budget(Seconds{2});
    budget.enough_boards = enough_boards;
    std::vector stages = all_sources({subject.traits().domain, 1});
    EXPECT_EQ(search(stages, subject, budget).tally.boards >= handful_of_boards, enough_boards > 0);
  }
}

TEST(Search, HoldsAnEngineButNoSolutionToMoreThanFiftyCases) {
  for (const Act act : {Act::wrong, Act::crash, Act::hang}) {
    const auto script = [act](std::span<const Board> cases, std::size_t index) {
      return index >= 256 && is_seven(cases[index - 256]) ? act : Act::right;
    };
    const Input calls = cases_with_seven_at(2000, {900});
    FakeSubject solution(script);
    EXPECT_TRUE(search_once(solution, calls, solution.budget()).has_passed());

    FakeSubject engine(script, FakeSubject::engine);
    const Finding finding = search_once(engine, calls, engine.budget()).findings.at(0);
    EXPECT_EQ(finding.input, cases_with_seven_at(257, {0}));
    EXPECT_TRUE(finding.needs_earlier_case);
    EXPECT_FALSE(finding.repeats.is_flaky());
  }
}

TEST(Search, EmptiesTheCallsThatOnlyCount) {
  FakeSubject engine([](std::span<const Board>,
                        std::size_t index) { return index == 99 ? Act::wrong : Act::right; },
                     FakeSubject::engine);
  const Input calls = BoardStream({{judge_min_size, 12}}, Random(1)).take(300);
  EXPECT_EQ(search_once(engine, calls, engine.budget()).findings.at(0).input,
            cases_with_seven_at(100, {}));
}

TEST(Search, BlamesNoEarlierCaseForACrashThatLeftNoOutput) {
  FakeSubject subject = FakeSubject::doing(Act::crash, is_seven);
  subject.buffers_its_output = true;
  Budget budget = subject.budget();
  budget.shrinking = Shrinking::none;
  const Finding finding = search_once(subject, cases_with_seven_at(2, {0}), budget).findings.at(0);
  EXPECT_FALSE(finding.needs_earlier_case);
  EXPECT_EQ(finding.failing_case(), 0);
}

TEST(Stages, EachBelongsToAPropertyAndEachPropertyHasOne) {
  std::set<std::string_view> served;
  for (const Stage& stage : all_stages({.domain = linked_engine_domain, .compares_costs = true}))
    served.insert(stage.property);
  EXPECT_EQ(served, std::set(property::all.begin(), property::all.end()));
}

TEST(Stages, ExposeACacheWhoseKeyLeavesSomethingOut) {
  using Key = std::function<void(std::span<Tile>)>;
  const std::map<std::string, Key> keys{
      {"the pairing",
       [](auto tiles) { std::ranges::replace_if(tiles, is_wormhole, Tile::first_wormhole); }},
      {"the kinds of block",
       [](auto tiles) { std::ranges::replace_if(tiles, is_block, Tile::square); }},
      {"the first cell", [](auto tiles) { tiles.front() = Tile::empty; }},
      {"all past 4,096 cells", [](auto tiles) {
         std::ranges::fill(tiles.subspan(std::min<std::size_t>(4096, tiles.size())), Tile::empty);
       }}};
  for (const auto& [left_out, blur] : keys) {
    const auto key_of = [&blur = blur](Grid grid) {
      blur(grid.tiles());
      return grid;
    };
    FakeSubject subject([&](std::span<const Board> cases, std::size_t index) {
      const bool is_stale = index > 0 &&
                            key_of(cases[index].grid()) == key_of(cases[index - 1].grid()) &&
                            fast_answer(cases[index]).score != fast_answer(cases[index - 1]).score;
      return is_stale ? Act::wrong : Act::right;
    });
    std::vector stages = all_sources({subject.traits().domain, 1});
    std::erase_if(stages, [](const Source& stage) { return stage.name != "case sequences"; });
    Budget budget = subject.budget();
    budget.boards = 10'000;
    budget.minimizing.reset();
    EXPECT_EQ(search(stages, subject, budget).findings.size(), 1) << left_out;
  }
}

TEST(Stages, GiveAnEngineEnoughCallsForATwoByteStampToWrap) {
  FakeSubject engine(
      [](std::span<const Board> cases, std::size_t index) {
        return index == 65'536 && cases[0].size() > judge_min_size ? Act::wrong : Act::right;
      },
      FakeSubject::engine);
  Budget budget = engine.budget(Seconds{15});
  budget.minimizing.reset();
  std::vector stages = all_sources({engine.traits().domain, 1});
  EXPECT_EQ(search(stages, engine, budget).findings.at(0).input.size(), 65'537);
}

TEST(Search, GivesTheSameResultForAnyNumberOfJobs) {
  InProcess subject = subject_named("wormhole-10-ignored");
  const auto run = [&](int jobs) {
    Source source = batches_of("all", every_board(5, 3), {.effort = INT64_MAX});
    return search({&source, 1}, subject, {.jobs = jobs});
  };
  const SearchResult one = run(1);
  const SearchResult four = run(4);
  EXPECT_GT(one.tally.boards, 10'000);
  EXPECT_EQ(one.tally.boards, four.tally.boards);
  EXPECT_EQ(one.findings.at(0).original, four.findings.at(0).original);
  EXPECT_EQ(one.findings.at(0).input, four.findings.at(0).input);
}

}  // namespace
}  // namespace pincheck
