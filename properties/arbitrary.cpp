#include "properties/arbitrary.hpp"

#include "board/text/writer.hpp"
#include "harness/minimize/order.hpp"
#include "harness/minimize/passes.hpp"
#include "harness/search/laws.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// Boards that belong together are added until there are `length`. This calls its generators itself,
// since `*gen` would record each draw for a shrinking that is never used, at a tenth of a test's
// cost.
rc::Gen<Input> drawn_cases(const Recipe& recipe, std::size_t length) {
  const auto families = rc::gen::elementOf(deck_of(recipe));
  const auto rolls = rc::gen::inRange(0, size_rolls);
  return [=](rc::Random entropy, int) {
    // RapidCheck's ranges grow with its size, which would keep the limits out of a short run.
    const auto draw = [&](const auto& gen) {
      return gen(entropy.split(), rc::kNominalSize).value();
    };
    Random random(entropy.split().next());
    Input cases;
    while (cases.size() < length) {
      const Family& family = *draw(families);
      const SizeRange sizes = family.sizes(recipe.sizes, draw(rolls));
      const int size = draw(rc::gen::inRange(sizes.low, sizes.high + 1));
      std::ranges::move(generate(recipe, family, size, random), std::back_inserter(cases));
    }
    cases.erase(cases.begin(), cases.end() - static_cast<std::ptrdiff_t>(length));
    if (setup().on_draw) setup().on_draw(cases);
    return rc::shrinkable::just(std::move(cases));
  };
}

// What a pass offers from its candidate `first` on. A large board has more candidates than fit in
// memory, so each stretch of them is made only when RapidCheck gets that far.
rc::Seq<Input> candidates_of(const ShrinkPass& pass, const Input& cases, std::size_t first) {
  constexpr std::size_t max_stretch_cells = 4'000'000;
  const std::size_t length = std::min(16 + first, 1 + max_stretch_cells / cells_in(cases));
  const bool is_legal = is_judge_legal(cases);
  std::vector<Input> stretch;
  std::size_t offered = 0;
  pass.propose({cases}, is_legal ? judge_min_size : 1, [&](Input candidate) {
    if (offered++ >= first && is_valid_shrink(candidate, cases, is_legal))
      stretch.push_back(std::move(candidate));
    return stretch.size() == length;
  });
  if (stretch.size() < length) return rc::seq::fromContainer(std::move(stretch));
  const auto rest = [&pass, cases](std::size_t next) { return candidates_of(pass, cases, next); };
  return rc::seq::concat(rc::seq::fromContainer(std::move(stretch)),
                         rc::seq::mapcat(rc::seq::just(offered), rest));
}

rc::Seq<Input> shrinks_of(const Input& cases) {
  const auto candidates = [cases](std::size_t pass) {
    return candidates_of(plain_passes()[pass], cases, 0);
  };
  return rc::seq::mapcat(rc::seq::range<std::size_t>(0, plain_passes().size()), candidates);
}

}  // namespace

PropertySetup& setup() {
  static PropertySetup shared;
  return shared;
}

rc::Gen<Input> case_lists(const Recipe& recipe, std::size_t length) {
  return rc::gen::shrink(drawn_cases(recipe, length), &shrinks_of);
}

rc::Gen<Board> boards(const Recipe& recipe) {
  return rc::gen::map(case_lists(recipe, 1), [](Input cases) { return std::move(cases.front()); });
}

rc::Gen<Board> small_boards() {
  Recipe recipe = setup().recipe;
  recipe.sizes = {std::min(recipe.sizes.low, max_law_size),
                  std::min(recipe.sizes.high, max_law_size)};
  return boards(recipe);
}

const char* size_class(const Board& board) {
  const int size = board.size();
  return size < 5      ? "N < 5"
         : size <= 10  ? "N 5-10"
         : size < 100  ? "N 11-99"
         : size == 100 ? "N = 100"
                       : "N > 100";
}

void showValue(const Board& board, std::ostream& out) { showValue(Input{board}, out); }
void showValue(const Input& cases, std::ostream& out) {
  out << '\n' << first_lines(to_text(cases), 40);
}

}  // namespace pincheck

rc::Gen<pincheck::Board> rc::Arbitrary<pincheck::Board>::arbitrary() {
  return pincheck::boards(pincheck::setup().recipe);
}
