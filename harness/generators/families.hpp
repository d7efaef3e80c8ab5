// The one set of generators behind RapidCheck, the fuzzer, `gen`, `test` and the benchmarks.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "board/board.hpp"
#include "board/legality.hpp"
#include "harness/generators/random.hpp"

namespace pincheck {

struct SizeRange {
  int low = judge_min_size;
  int high = judge_max_size;
};

inline constexpr int size_rolls = 1000;

struct Family {
  std::string_view name;
  std::string_view description;
  // One board of that size, or a few that belong together in this order, none above `max_size`.
  Input (*generate)(Random&, int size, int max_size);
  // For a roll below `size_rolls`, the sizes among which one is then drawn evenly.
  SizeRange (*sizes)(SizeRange allowed, int roll);
  // Its share of the default mix; and of the mix when every board is large, where the maximum
  // hides nearly everything that happens on a board with many starts.
  int share;
  int large_share;
};

std::span<const Family> all_families();

// Throws UsageError, listing the names.
const Family& family_named(std::string_view name);

struct Recipe {
  SizeRange sizes;
  // Null for the default mix.
  const Family* family = nullptr;
  // Adds what only our engines take: full boards, and any number of black holes.
  bool beyond_judge = false;
};

// The recipe's families, each as often as its share says.
std::vector<const Family*> deck_of(const Recipe& recipe);

// What the recipe gives once a family and a size have been drawn.
Input generate(const Recipe& recipe, const Family& family, int size, Random& random);

// An endless run of boards. The mix is dealt like a deck of cards, not rolled like dice, so that no
// family stays away for long. So are the sizes, where any is allowed.
class BoardStream {
 public:
  BoardStream(const Recipe& recipe, Random random) : recipe_(recipe), random_(random) {}

  Board next();
  Input take(std::size_t count);

 private:
  int size_among(SizeRange sizes);

  Recipe recipe_;
  Random random_;
  std::vector<const Family*> deck_;
  std::vector<int> sizes_;
  // In reverse order.
  Input waiting_;
};

}  // namespace pincheck
