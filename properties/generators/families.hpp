// The one set of generators behind RapidCheck, the fuzzer, `gen` and the solution tester.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "board/board.hpp"
#include "board/legality.hpp"
#include "properties/generators/random.hpp"

namespace pincheck {

struct SizeRange {
  int low = judge_min_size;
  int high = judge_max_size;
};

struct Family {
  std::string_view name;
  std::string_view description;
  // One board, or a few that belong together in this order.
  Input (*generate)(Random&, SizeRange);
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

// An endless run of boards. The mix is dealt like a deck of cards, not rolled like dice, so that no
// family stays away for long.
class BoardStream {
 public:
  BoardStream(const Recipe& recipe, Random random) : recipe_(recipe), random_(random) {}

  Board next();
  Input take(std::size_t count);

 private:
  const Family& next_family();

  Recipe recipe_;
  Random random_;
  std::vector<const Family*> deck_;
  // In reverse order.
  Input waiting_;
};

}  // namespace pincheck
