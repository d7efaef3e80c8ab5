#include "solutions/suite.hpp"

#include <gtest/gtest.h>

#include <set>

#include "board/text/case_reader.hpp"
#include "harness/generators/families.hpp"
#include "harness/search/check.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "support/files.hpp"

namespace pincheck {
namespace {

bool exposes(const Input& input, const Fault& fault) {
  InProcess subject = fault.subject(View::maximum_only);
  return !is_pass(check(subject, input).verdict);
}

TEST(Suite, IsLegalAndExposesEveryFault) {
  const Input suite = read_cases(read_file(PINCHECK_SOURCE_DIR "/corpus/suite/input.txt"));
  EXPECT_EQ(suite.size(), judge_case_count);
  EXPECT_TRUE(is_judge_legal(suite));
  for (const Fault& fault : fault_catalogue()) {
    EXPECT_EQ(exposes(suite, fault), !fault.is_correct)
        << fault.name << "; rebuild with `pincheck suite corpus/suite`";
  }
}

TEST(Suite, HasSizesBetweenTheSmallAndTheLargest) {
  std::set<int> sizes;
  for (const Board& board : read_cases(read_file(PINCHECK_SOURCE_DIR "/corpus/suite/input.txt")))
    sizes.insert(board.size());
  EXPECT_GE(std::distance(sizes.upper_bound(12), sizes.lower_bound(judge_max_size)), 10);
}

TEST(Suite, ComesInASmallFormThatExposesWhatSmallBoardsCan) {
  const std::string text = read_file(PINCHECK_SOURCE_DIR "/corpus/suite/small-input.txt");
  const Input suite = read_cases(text);
  EXPECT_LT(text.size(), small_suite_bytes);
  EXPECT_LE(suite.size(), judge_case_count);
  EXPECT_TRUE(is_judge_legal(suite));
  const Input small_boards = BoardStream({{judge_min_size, 12}}, Random(7)).take(1000);
  for (const Fault& fault : fault_catalogue())
    EXPECT_TRUE(exposes(suite, fault) || !exposes(small_boards, fault)) << fault.name;
}

}  // namespace
}  // namespace pincheck
