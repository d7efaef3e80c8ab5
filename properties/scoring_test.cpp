#include "properties/scoring.hpp"

#include <gtest/gtest.h>

#include "harness/generators/families.hpp"

namespace pincheck {
namespace {

TEST(Catalogue, EveryFaultIsFoundSoonAndNoCorrectVariantEver) {
  constexpr int seeds = 5;
  const auto the_mix = [](const InProcess&, std::uint64_t seed) {
    const auto draw = [stream = BoardStream({}, Random(seed))]() mutable {
      return stream.take(10);
    };
    return std::vector{each_of("the mix", draw, {.effort = effort::quick})};
  };
  for (const View view : {View::every_start, View::maximum_only}) {
    for (const Fault& fault : fault_catalogue()) {
      const Score score = score_fault(fault, {"the mix", view, the_mix, 1000}, 1, seeds);
      EXPECT_EQ(score.found, fault.is_correct ? 0 : seeds) << fault.name;
      EXPECT_LE(score.median_boards.value_or(0), 150) << fault.name;
    }
  }
}

}  // namespace
}  // namespace pincheck
