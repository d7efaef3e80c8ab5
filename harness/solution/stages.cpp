#include "harness/solution/stages.hpp"

#include <algorithm>

#include "properties/enumeration.hpp"
#include "properties/generators/families.hpp"
#include "properties/generators/shapes.hpp"

namespace pincheck {
namespace {

using Source = std::function<Input()>;

Source each_of(std::vector<Input> inputs) {
  std::erase_if(inputs, [](const Input& input) {
    return !is_judge_legal(input) || input.size() > judge_case_count;
  });
  return [inputs = std::move(inputs), next = std::size_t{0}]() mutable {
    return next < inputs.size() ? inputs[next++] : Input{};
  };
}

Source every_board_with_two_pieces() {
  return [boards = Enumeration(judge_min_size, 0, 2)]() mutable {
    if (boards.is_done()) return Input{};
    Input next{boards.board()};
    boards.advance();
    return next;
  };
}

Source drawn_from(const Recipe& recipe, Random random) {
  return [stream = BoardStream(recipe, random)]() mutable { return stream.take(1); };
}

Source sequences(Random random) {
  return [random, turn = 0]() mutable {
    return family_named("sequence")
        .generate(random, {judge_min_size, ++turn % 8 == 0 ? judge_max_size : 20});
  };
}

// Mostly boards with few starts, which cost even a slow program little. Now and then an open one,
// on which balls reach every wall.
Source at_the_limits(Random random) {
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
Source longest_games(Random random) {
  return [random, turn = 0]() mutable -> Input {
    constexpr std::array zigzag_sizes{32, judge_max_size, judge_max_size - 1, judge_max_size, 64};
    constexpr std::array serpentine_sizes{20, judge_max_size, 40, 12, 60};
    const std::size_t step = turn / 2 % zigzag_sizes.size();
    return {turn++ % 2 == 0 ? shapes::zigzag(random, zigzag_sizes[step])
                            : shapes::serpentine(random, serpentine_sizes[step])};
  };
}

// The small mix, with a board at the limits after every few.
Source small_and_large(Random random) {
  return [small = drawn_from({{judge_min_size, 12}}, random), large = at_the_limits(random),
          turn = 0]() mutable { return turn++ % 8 == 7 ? large() : small(); };
}

}  // namespace

std::vector<Stage> make_stages(std::uint64_t seed, std::vector<Input> regressions) {
  return {
      {"regression boards", Build::optimized, each_of(std::move(regressions)), 1, true},
      {"all 5×5 boards of up to two pieces", Build::optimized, every_board_with_two_pieces(), 2},
      {"generator families", Build::optimized, drawn_from({{judge_min_size, 24}}, Random(seed, 1)),
       5},
      {"case sequences", Build::optimized, sequences(Random(seed, 2)), 1},
      {"limits", Build::optimized, at_the_limits(Random(seed, 3)), 2},
      {"longest games", Build::optimized, longest_games(Random(seed, 4)), 1, true},
      {"under ASan and UBSan", Build::sanitized, small_and_large(Random(seed, 5)), 2},
      {"longest games at -O0", Build::unoptimized, longest_games(Random(seed, 6)), 1, true},
  };
}

}  // namespace pincheck
