#include "harness/search/stages.hpp"

#include <algorithm>

#include "harness/generators/families.hpp"
#include "harness/generators/games/tour.hpp"
#include "harness/generators/shapes.hpp"
#include "harness/search/rare_starts.hpp"
#include "harness/search/steering.hpp"
#include "harness/search/sweep.hpp"

namespace pincheck {
namespace {

Draw legal_ones_of(std::vector<Input> inputs) {
  std::erase_if(inputs, [](const Input& input) {
    return !is_judge_legal(input) || input.size() > judge_case_count;
  });
  return [inputs = std::move(inputs), next = std::size_t{0}]() mutable {
    return next < inputs.size() ? inputs[next++] : Input{};
  };
}

Draw drawn_from(const Recipe& recipe, Random random) {
  return [stream = BoardStream(recipe, random)]() mutable { return stream.take(1); };
}

Draw sequences(Random random) {
  return [random, turn = 0]() mutable {
    const Family& family = family_named("sequence");
    const SizeRange allowed{judge_min_size, ++turn % 8 == 0 ? judge_max_size : 20};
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
    return {turn++ % 2 == 0 ? shapes::zigzag(random, zigzag_sizes[step])
                            : shapes::serpentine(random, serpentine_sizes[step])};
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
  return [tour = SizeTour({}, random)]() mutable { return tour.next(); };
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

Source stage(Source source, double weight, Build build = Build::optimized) {
  return {std::move(source.name), std::move(source.next), build, weight, 1, true};
}

// However short the time, that deals every family and takes the longest games as far as N = 100.
Source owed_three_turns(Source source) {
  source.min_turns = 3;
  return source;
}

}  // namespace

std::vector<Source> solution_stages(std::uint64_t seed, std::vector<Input> regressions,
                                    const std::set<int>& literals) {
  const auto explorer = std::make_shared<Explorer>(SizeRange{}, Random(seed, 7));
  const auto steering = std::make_shared<Steering>(explorer, literals, Random(seed, 8));
  const CheckOptions options{.tallies_reach = true};
  const auto batches = [&](std::string name, Draw draw) {
    return batches_of(std::move(name), std::move(draw), options);
  };
  return {
      stage(each_of("regression boards", legal_ones_of(std::move(regressions)), options), 1),
      stage({"all 5×5 boards of up to two pieces", sweep(judge_min_size, 2).next}, 2),
      owed_three_turns(stage(
          batches("generator families", drawn_from({{judge_min_size, 24}}, Random(seed, 1))), 5)),
      stage(batches("case sequences", sequences(Random(seed, 2))), 1),
      stage(batches("limits", at_the_limits(Random(seed, 3))), 1),
      owed_three_turns(stage(each_of("longest games", longest_games(Random(seed, 4)), options), 1)),
      stage(batches("every size, wall and corner", every_size(Random(seed, 9))), 6),
      stage(batches("new games", [explorer] { return Input{explorer->next_new().board}; }), 4),
      stage(batches("variations", [explorer] { return Input{explorer->next_variation()}; }), 3),
      stage(batches("rare best starts", boards_with_rare_best_starts(Random(seed, 11))), 1),
      stage(batches("its own constants", [steering] { return Input{steering->next()}; }), 2),
      stage(batches("crowded boards", crowded_boards(Random(seed, 10))), 2),
      stage(batches("under ASan and UBSan", some_of_each(Random(seed, 5), steering)), 3,
            Build::sanitized),
      owed_three_turns(
          stage(each_of("longest games at -O0", longest_games(Random(seed, 6)), options), 1,
                Build::unoptimized)),
      stage(Steering::observing("new edges of its code", steering, options), 1, Build::unoptimized),
  };
}

}  // namespace pincheck
