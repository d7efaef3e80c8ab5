#include <gtest/gtest.h>

#include <set>

#include "board/legality.hpp"
#include "fuzz/target/encoding.hpp"
#include "fuzz/target/mutator.hpp"
#include "harness/generators/families.hpp"

namespace pincheck::fuzz {
namespace {

using namespace std::string_literals;

TEST(Encoding, IsFixedForStoredCorpora) {
  EXPECT_EQ(decode(""), Input{Board(Grid(1))});
  EXPECT_EQ(decode("\x85\x06\x0B\x12\x0A\x01\x0D"s),
            (Input{Board::from_rows({{6, -1}, {6, 0}}), Board::from_rows({{1, 0}, {0, 0}})}));
}

TEST(Mutator, KeepsInputsEncodableAndMostlySmallYetReachesTheLimit) {
  Random random(1);
  Input cases = decode("");
  std::multiset<int> sizes;
  Mutator mutator;
  for (int round = 0; round < 20'000; ++round) {
    const Input changed = mutator.mutate(cases, random);
    cases = round % 5 == 0 ? cross_over(cases, changed, random) : changed;
    ASSERT_EQ(decode(encode(cases)), cases);
    sizes.insert(cases.back().size());
  }
  EXPECT_TRUE(sizes.contains(1) && sizes.contains(judge_max_size));
  EXPECT_LT(std::distance(sizes.upper_bound(20), sizes.end()), 20'000 / 50);
}

}  // namespace
}  // namespace pincheck::fuzz
