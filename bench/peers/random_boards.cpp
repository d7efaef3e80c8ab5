// The obvious property: uniform random boards of any legal size, under stock RapidCheck.
#include <rapidcheck.h>

#include "bench/peers/trial.hpp"
#include "board/legality.hpp"
#include "harness/generators/shapes.hpp"

int main() {
  using namespace pincheck;
  // Drawing each cell through RapidCheck would only make it slower.
  const auto property = [] {
    const auto at_full_size = [](const auto& gen) {
      return rc::gen::resize(rc::kNominalSize, gen);
    };
    const int size = *at_full_size(rc::gen::inRange(judge_min_size, judge_max_size + 1));
    Random random(*at_full_size(rc::gen::arbitrary<std::uint64_t>()));
    bench::try_board(shapes::uniform(random, size));
  };
  return rc::check(property) ? 0 : 1;
}
