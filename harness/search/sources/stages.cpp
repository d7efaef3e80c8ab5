#include "harness/search/sources/stages.hpp"

#include <algorithm>
#include <numeric>

#include "harness/generators/bold_edits.hpp"
#include "harness/generators/families.hpp"
#include "harness/generators/files.hpp"
#include "harness/generators/games/tour.hpp"
#include "harness/generators/relatives.hpp"
#include "harness/generators/shapes.hpp"
#include "harness/search/sources/climb.hpp"
#include "harness/search/sources/steering.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

Draw legal_ones_of(std::vector<Input> inputs) {
  std::erase_if(inputs, [](const Input& input) {
    return !is_judge_legal(input) || input.size() > judge_case_count;
  });
  if (inputs.empty()) return nullptr;
  return [inputs = std::move(inputs), next = std::size_t{0}]() mutable {
    return next < inputs.size() ? inputs[next++] : Input{};
  };
}

Draw drawn_from(const Recipe& recipe, Random random) {
  return [stream = BoardStream(recipe, random)]() mutable { return stream.take(1); };
}

Draw sequences(Random random) {
  return [random, turn = 0]() mutable {
    const SizeRange allowed{judge_min_size, ++turn % 7 == 0 ? judge_max_size : 20};
    if (turn % 3 != 0) return near_relatives(random, allowed);
    const Family& family = family_named("sequence");
    const SizeRange sizes = family.sizes(allowed, random.below(size_rolls));
    return generate({allowed}, family, random.between(sizes.low, sizes.high), random);
  };
}

// Mostly boards with few starts, which cost even a slow program little. Now and then an open one,
// on which balls reach every wall.
Draw at_the_limits(Random random) {
  return [random, turn = 0]() mutable -> Input {
    const int size = random.percent(70) ? judge_max_size : random.between(12, judge_max_size);
    if (turn++ % 24 == 2)
      return {random.pick({shapes::edges, shapes::sparse, shapes::dense, shapes::uniform})(
          random, judge_max_size)};
    if (turn % 8 == 2) return {shapes::most_passes(random, random.between(6, 12))};
    if (turn % 8 == 6) return {shapes::straight_on(random, size)};
    if (turn % 3 == 1) return {shapes::grand_tour(random, size)};
    const Board board =
        random.pick({shapes::path, shapes::hemmed, shapes::grand_tour})(random, size);
    return {board.piece_count() > board.cell_count() / 2 ? board : shapes::hemmed(random, size)};
  };
}

// Shorter games first, so that a recursion that overflows early is met on a cheap board.
Draw longest_games(Random random) {
  return [random, turn = 0]() mutable -> Input {
    constexpr std::array zigzag_sizes{32, judge_max_size, judge_max_size - 1, judge_max_size, 64};
    constexpr std::array serpentine_sizes{20, judge_max_size, 40, 12, 60};
    const std::size_t step = turn / 2 % zigzag_sizes.size();
    if (turn++ % 2 == 0) return {shapes::zigzag(random, zigzag_sizes[step])};
    // The first round does not leave the longest game of all to chance.
    const bool is_first_round = turn <= 2 * std::ssize(zigzag_sizes);
    const auto shape = is_first_round && serpentine_sizes[step] == judge_max_size
                           ? shapes::longest_serpentine
                           : shapes::serpentine;
    return {shape(random, serpentine_sizes[step])};
  };
}

// As many starts as there can be. The first are smaller, and show what the largest will cost.
Draw open_boards(Random random) {
  return [random, size = judge_max_size / 4]() mutable -> Input {
    return {random.pick({shapes::edges, shapes::edges, shapes::sparse})(
        random, std::exchange(size, std::min(2 * size, judge_max_size)))};
  };
}

// For whoever leaves empty lines out. The first is one that any subject can afford.
Draw pieces_far_apart(Random random) {
  return [random, largest = 12]() mutable -> Input {
    const int size = random.between(largest / 4 + 2, largest);
    largest = std::min(2 * largest, judge_max_size);
    return {shapes::far_apart(random, size)};
  };
}

// A stamp of 8 or 16 bits comes round after so many calls. Only small boards come in between, so
// the last board meets cells that the first has stamped, and cells that were never stamped.
Draw long_runs(Random random) {
  return [random, turn = std::size_t{0}]() mutable {
    constexpr std::array lengths{1 << 8, (1 << 8) + 1, 1 << 16, (1 << 16) + 1};
    const int size = random.between(12, 20);
    Input cases(lengths[turn++ % lengths.size()], Board(Grid(judge_min_size)));
    cases.front() = shapes::uniform(random, size);
    cases.back() = shapes::uniform(random, size + random.pick({0, 4}));
    return cases;
  };
}

// What only our own engines take. The largest are past 128, where a row outgrows two words.
Draw beyond_the_judge(Random random, int max_size) {
  return [small = drawn_from({{1, 12}, nullptr, true}, random), random, max_size,
          turn = 0]() mutable -> Input {
    if (++turn % 64 != 0) return small();
    const int size = std::min(random.between(judge_max_size + 1, 132), max_size);
    return {random.pick({shapes::uniform, shapes::grand_tour, shapes::zigzag, shapes::hemmed})(
        random, size)};
  };
}

// Many starts and many pieces, which no isolated game has.
Draw crowded_boards(Random random) {
  return [random]() mutable -> Input {
    const int size = random.percent(15) ? judge_max_size : random.between(13, judge_max_size);
    return {random.pick({shapes::uniform, shapes::dense, shapes::dense, shapes::tracks,
                         shapes::packed, shapes::swarm, shapes::sparse, shapes::edges,
                         shapes::wormholes})(random, size)};
  };
}

Draw every_size(Random random) {
  std::vector<int> sizes(judge_max_size - judge_min_size + 1);
  std::iota(sizes.begin(), sizes.end(), judge_min_size);
  random.shuffle(sizes);
  return [=, left = sizes.size()]() mutable {
    return left == 0 ? Input{} : with_each_wall_and_corner(random, sizes[--left]);
  };
}

// Small symmetric boards are cheap and hide little. Rivals need room.
Draw tempting_boards(Random random) {
  return [random, turn = 0]() mutable -> Input {
    if (++turn % 17 == 0)
      return {shapes::rivals(random, random.percent(30) ? judge_max_size : random.between(12, 64))};
    const int size =
        random.between(judge_min_size, turn % 25 == 0 ? judge_max_size : random.pick({8, 12, 20}));
    if (turn % 19 == 0) return {shapes::tangle(random, random.between(8, 24))};
    if (turn % 47 == 0) return {shapes::comb(random, random.between(6, 24))};
    if (turn % 11 == 0) return {shapes::neighbours(random, random.between(7, 9))};
    if (random.percent(25)) return {shapes::crossroads(random, size)};
    if (random.percent(85)) return {shapes::symmetric(random, size)};
    const Board board = shapes::pattern(random, size);
    return {random.percent(50) ? with_a_good_game_changed(board, random) : board};
  };
}

// After one that any subject can afford: the most bytes out, the most in, the most games, the most
// points, and the most of whatever the subject adds up from case to case.
Draw full_files(Random random, const std::shared_ptr<Records>& records) {
  return [=, extremes = extremes_and_variations(records, random),
          given = std::set<Records::Holder>(), turn = 0]() mutable {
    if (turn >= 5) {
      for (const Records::Holder& holder : records->holders_of_sums()) {
        if (given.insert(holder).second) return full_file_like(*holder, random);
      }
    }
    switch (turn++) {
      case 0: return full_file_like(shapes::uniform(random, judge_min_size), random);
      case 1: return file_with_the_longest_answers(random);
      case 2: return longest_file(random);
      case 3: return full_file_like(Board(Grid(judge_max_size)), random);
      case 4: return full_file_like(shapes::zigzag(random, judge_max_size), random);
      default: return full_file_like(extremes().front(), random);
    }
  };
}

// An edge at a power of two or of ten is one for each smaller buffer of that kind too.
Draw cut_files(Random random, const std::set<int>& literals) {
  constexpr int smallest_buffer = 1000;
  std::vector<std::size_t> edges{1 << 12, 1 << 16, 1 << 19, 100'000};
  edges.insert(edges.end(), literals.lower_bound(smallest_buffer), literals.upper_bound(1 << 19));
  for (int power = 10; power <= 17; ++power)
    edges.insert(edges.end(), {1UL << power, (1UL << power) - 1});
  return [=, turn = std::size_t{0}]() mutable {
    // The cuts within a token come first at each edge.
    constexpr std::size_t kinds = cuts.size() / 2;
    Input cases;
    for (; cases.empty(); ++turn) {
      const std::size_t round = turn / kinds / edges.size();
      cases = file_cut_at(edges[turn / kinds % edges.size()],
                          cuts[turn % kinds + round % 2 * kinds], random);
    }
    return cases;
  };
}

// Mostly the small mix, which is cheap, with some of everything that may outgrow an array. It has a
// search of its own, because an explorer gives each extreme only once.
Draw some_of_each(Random random, const std::shared_ptr<Steering>& steering) {
  return
      [small = drawn_from({{judge_min_size, 12}}, random), large = at_the_limits(random),
       crowded = crowded_boards(random), explorer = std::make_shared<Explorer>(SizeRange{}, random),
       steering, turn = 0]() mutable {
        constexpr double max_cost = 1e6;
        ++turn;
        return turn % 128 == 0  ? crowded()
               : turn % 32 == 8 ? large()
               : turn % 16 == 3 ? Input{steering->next()}
               : turn % 4 == 2  ? Input{explorer->next_new(max_cost).board}
               : turn % 4 == 1  ? Input{explorer->next_variation()}
                                : small();
      };
}

// Most faults show on a small board long before the extremes are known. The builds are compiled in
// this order.
int wait_for(const Stage& stage) {
  constexpr std::array builds{Build::optimized, Build::sanitized, Build::observed,
                              Build::unoptimized};
  const int for_its_build =
      static_cast<int>(std::ranges::find(builds, stage.build) - builds.begin());
  return stage.property == property::extremes ? std::max(for_its_build, 2) : for_its_build;
}

// An old crash on many boards would otherwise let one batch take the time of all.
constexpr Seconds work_past_old_faults{0.3};

// However short the time, those begin the climb, deal every family, and reach the longest game.
constexpr int two_turns = 2;
constexpr int three_turns = 3;
constexpr int four_turns = 4;

}  // namespace

std::vector<Stage> all_stages(const StagePlan& plan) {
  using enum Build;
  const auto stream = [&](int number) { return Random(plan.seed, number); };
  const auto explorer = std::make_shared<Explorer>(SizeRange{}, stream(7));
  const auto steering = std::make_shared<Steering>(explorer, plan.literals, stream(8));
  const auto steered = [steering](std::string name, const CheckOptions& options) {
    return Steering::observing(std::move(name), steering, options);
  };
  const auto climbing = [](const std::shared_ptr<Records>& records, Random random,
                           const Draw& earlier = {}) {
    return [=](std::string name, const CheckOptions& options) {
      return climb(std::move(name), records, random, options, earlier);
    };
  };
  const Domain& domain = plan.domain;
  std::vector<Stage> stages{
      {"regression boards", property::small, 1, legal_ones_of(plan.regressions), optimized, 1,
       true},
      {"all 5×5 boards of up to two pieces", property::small, 2, every_board(judge_min_size, 2)},
      {"generator families", property::small, 5, drawn_from({{judge_min_size, 24}}, stream(1)),
       optimized, three_turns},
      {"case sequences", property::history, 3, sequences(stream(2))},
      {"limits", property::limits, 1, at_the_limits(stream(3))},
      {"longest games", property::longest, 1, longest_games(stream(4)), optimized, four_turns,
       true},
      {"every size, wall and corner", property::tour, 11, every_size(stream(9))},
      {"new games", property::new_games, 4,
       [explorer] { return Input{explorer->next_new().board}; }},
      {"variations", property::new_games, 3,
       [explorer] { return Input{explorer->next_variation()}; }},
      {"rare best starts", property::rare_starts, 1, boards_with_rare_best_starts(stream(11))},
      {"its own constants", property::ordered, 2, [steering] { return Input{steering->next()}; }},
      {"crowded boards", property::crowded, 2, crowded_boards(stream(10))},
      {"large open boards", property::open, 0.5, open_boards(stream(12)), optimized, 1, true},
      {"pieces far apart", property::open, 1, pieces_far_apart(stream(23))},
      {"boards that tempt a shortcut", property::shortcuts, 4, tempting_boards(stream(16))},
      {"variations of its extremes", property::extremes, 4,
       extremes_and_variations(plan.records, stream(17))},
      {"full files", property::extremes, 5, full_files(stream(18), plan.records), optimized, 1,
       true},
      {"tokens across a buffer's edge", property::limits, 2,
       domain.cases_in_a_file ? cut_files(stream(19), plan.literals) : nullptr, optimized, 1, true},
      {"long runs", property::history, 3, domain.keeps_history ? long_runs(stream(13)) : nullptr,
       optimized, 1, true},
      {"beyond the judge's limits", property::limits, 3,
       domain.is_legal_only ? nullptr : beyond_the_judge(stream(14), domain.max_size)},
      {"under ASan and UBSan", property::small, 3, some_of_each(stream(5), steering), sanitized},
      {"its extremes under ASan and UBSan", property::extremes, 3,
       extremes_and_variations(plan.records, stream(20)), sanitized},
      {"full files under ASan and UBSan", property::extremes, 1.5,
       full_files(stream(21), plan.records), sanitized, 1, true},
      {"longest games at -O0", property::longest, 1, longest_games(stream(6)), unoptimized,
       three_turns, true},
      {"new edges of its code", property::ordered, 1, nullptr, observed, 1, false, steered},
      {"its own extremes", property::extremes, 8, nullptr, observed, two_turns, false,
       climbing(plan.records, stream(15), plan.earlier_extremes)},
  };
  if (plan.compares_costs) {
    stages.push_back({"its costs beside the baseline's", property::costs, 8, nullptr, compared,
                      two_turns, false, climbing(std::make_shared<Records>(), stream(22))});
  }
  std::erase_if(stages, [](const Stage& stage) { return !stage.draw && !stage.learner; });
  return stages;
}

Source source_of(Stage stage, const decltype(CheckOptions::on_pass)& on_pass) {
  const CheckOptions options{
      .effort = effort::quick,
      .limits = {.work_past_old_faults = work_past_old_faults},
      .on_pass = on_pass,
      .tallies_reach = !on_pass,
      .doubts_time_outs = stage.build == Build::sanitized && stage.property == property::extremes};
  const Source source = stage.learner ? stage.learner(stage.name, options)
                                      : (stage.runs_alone ? each_of : batches_of)(
                                            stage.name, std::move(stage.draw), options);
  return {source.name, source.next,   stage.build,     stage.weight,  stage.min_turns,
          true,        source.learns, wait_for(stage), stage.property};
}

std::vector<Source> sources_for_own_properties(Subject& engine, const StagePlan& plan,
                                               double share) {
  using enum Build;
  // A fuzz target has them only under sanitizers.
  const Build usual = engine.build(properties) != nullptr ? properties : sanitized_properties;
  std::vector<Source> sources;
  if (engine.build(usual) == nullptr) return sources;
  for (Stage& stage : all_stages(plan)) {
    // Its extremes and its long runs are about the engine alone.
    const bool is_about_the_engine = stage.property == property::extremes ||
                                     (stage.property == property::history && stage.runs_alone);
    if (is_about_the_engine || (stage.build != optimized && stage.build != sanitized)) continue;
    stage.name += ", for its own properties";
    stage.build = stage.build == optimized ? usual : sanitized_properties;
    stage.weight *= share;
    stage.min_turns = 1;
    sources.push_back(source_of(std::move(stage)));
  }
  return sources;
}

Sentences remarks_on_skipped_boards(std::span<const SourceTally> stages) {
  std::vector<std::string> counts;
  std::uint64_t boards = 0;
  for (const SourceTally& stage : stages) {
    boards += stage.skipped_boards;
    if (stage.skipped_boards > 0)
      counts.push_back(stage.name + ": " + grouped(stage.skipped_boards));
  }
  if (boards == 0) return {};
  return {say("remark.too-slow-in", grouped(boards), joined(counts, "; "))};
}

std::vector<Source> all_sources(const StagePlan& plan) {
  std::vector<Source> sources;
  for (Stage& stage : all_stages(plan)) sources.push_back(source_of(std::move(stage)));
  return sources;
}

std::vector<Source> all_sources(Subject& subject, const StagePlan& plan) {
  std::vector<Source> sources = all_sources(plan);
  std::ranges::move(sources_for_own_properties(subject, plan, share_for_own_properties),
                    std::back_inserter(sources));
  return sources;
}

}  // namespace pincheck
