#include <gtest/gtest.h>

#include <set>

#include "board/legality.hpp"
#include "fuzz/target/encoding.hpp"
#include "fuzz/target/mutator.hpp"
#include "harness/generators/families.hpp"
#include "harness/subjects/process/workload.hpp"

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

TEST(FreshBoards, AreAsDearAsTheSubjectsPaceAllows) {
  const auto most_steps = [](Seconds time_for_a_step) {
    const Traits subject{.domain = linked_engine_domain};
    FreshBoards boards(subject, judge_max_size, 1);
    Random random(1);
    double most = 0;
    for (int round = 0; round < 5000; ++round) {
      const Workload workload = workload_of(boards.next(random), subject);
      boards.note_time(time_for_a_step * (workload.small + workload.large));
      most = std::max(most, workload.large);
    }
    return most;
  };
  EXPECT_GT(most_steps(Seconds{1e-12}), 1e8);
  EXPECT_LT(most_steps(Seconds{2e-8}), 1e7);
}

}  // namespace
}  // namespace pincheck::fuzz
