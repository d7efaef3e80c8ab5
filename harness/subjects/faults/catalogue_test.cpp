// Which faults the generators expose.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "board/text/case_reader.hpp"
#include "harness/generators/families.hpp"
#include "harness/search/check.hpp"
#include "harness/search/laws.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "support/files.hpp"

namespace pincheck {
namespace {

TEST(Catalogue, FaultsBreakTheLawsThatAFileIsCheckedFor) {
  for (const auto& [law, fault] :
       std::map<std::string, std::string>{{"rotation", "loses-ball-at-far-walls"},
                                          {"renumbering", "wormhole-10-ignored"},
                                          {"framing", "wall-scores-nothing"},
                                          {"retracing", "shortcut-scores-2k"}}) {
    InProcess subject = subject_named(fault);
    std::set<std::string> broken;
    for (const Board& board : BoardStream({{5, 10}}, Random(1)).take(200)) {
      if (const auto failure = broken_law(subject, board)) broken.insert(failure->site);
    }
    EXPECT_TRUE(broken.contains(law)) << law;
  }
}

TEST(Catalogue, HasSixtyWrongTurnsAndNoNameTwice) {
  std::set<std::string> names;
  for (const Fault& fault : fault_catalogue()) {
    EXPECT_TRUE(names.insert(fault.name).second) << fault.name;
    EXPECT_FALSE(fault.description.english().empty()) << fault.name;
  }
  for (const Fault& fault : all_faults())
    EXPECT_TRUE(!fault.situation || !fault.instead.english().empty());
  EXPECT_EQ(std::ranges::count_if(
                names, [](const std::string& name) { return name.starts_with("turn-"); }),
            60);
}

TEST(Catalogue, FaultsFailOnTheBoardsOfRealSolutionsThatHadThem) {
  for (const std::string name :
       {"wormhole-same-line", "loses-ball-at-far-walls", "prunes-visited-states",
        "black-hole-from-previous-case", "skips-wall-facing-starts", "triangle-against-wall",
        "circles-between-wormholes"}) {
    InProcess subject = subject_named(name, View::maximum_only);
    const Input cases =
        read_cases(read_file(PINCHECK_SOURCE_DIR "/corpus/regressions/" + name + ".txt"));
    EXPECT_FALSE(is_pass(check(subject, cases).verdict)) << name;
  }
}

}  // namespace
}  // namespace pincheck
