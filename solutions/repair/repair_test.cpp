// The edits that are offered, their order, and the patch that is made of one.
#include <gtest/gtest.h>

#include <algorithm>

#include "solutions/repair/edits/offers.hpp"
#include "solutions/repair/patch.hpp"
#include "solutions/repair/ranking.hpp"
#include "support/encoding.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace pincheck::repair {
namespace {

const std::string in_c = R"(int n, a[102][102], rows[11], best;
int turn[6][4] = {{0}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
int play(int r, int c, int d) {
  int score = 0;
  while (r >= 0 && r < n) {
    int v = a[r][c];
    if (v == -1) break;
    if (v > 5) {
      r = rows[v] - r;
    } else if (v > 0) {
      d = turn[v][d];
      score++;
    }
    r += d;
  }
  return score;
}
int main(void) {
  for (int t = 1; t <= 50; t++) {
    best = 0;
    for (int r = 0; r < n; r++) {
      int score = play(r, t, 0);
      if (score > best) best = score;
    }
  }
  return best;
}
)";

const std::string in_python = R"(def play(board, r, c):
    score = 0
    while 0 <= r < len(board) and board[r][c] != -1:
        if board[r][c] == 0:
            r += 1
            continue
        score += 1
        r, c = c, r
    return score
for t in range(1, 51):
    best = 0
    for r in range(5):
        best = max(best, play([], r, t))
    print(best)
)";

std::string listing_of(Language language, const std::string& text) {
  const ScratchFolder scratch;
  const bool is_python = language == Language::python;
  const fs::path file = scratch.path() / (is_python ? "a.py" : "a.c");
  write_file(file, text);
  Words parser =
      is_python ? Words{"python3", "-B", PINCHECK_SOURCE_DIR "/solutions/runtime/list_syntax.py"}
                : Words{PINCHECK_NATIVE_PARSER};
  parser.push_back(file);
  std::string listing;
  EXPECT_TRUE(run_process({parser}, {.on_output = [&](std::string_view more) { listing += more; }})
                  .succeeded());
  return listing;
}

// What is right, and what stands in its place.
using Slips = std::vector<std::pair<std::string, std::string>>;

// Where the edit that gives the right text stands among all; past the end if it is not offered.
std::size_t place_of_the_repair(const std::string& right, const Syntax& wrong,
                                const std::vector<Edit>& edits) {
  return std::ranges::find(edits, right,
                           [&](const Edit& edit) { return spliced(wrong.text, edit.splices); }) -
         edits.begin();
}

void expect_each_undone(Language language, const std::string& right, const Slips& slips) {
  for (const auto& [part, slip] : slips) {
    ASSERT_TRUE(contains(right, part)) << part;
    const std::string text = replaced(right, part, slip);
    const Syntax wrong(language, text, listing_of(language, text));
    const std::vector<Edit> edits = edits_of(wrong);
    EXPECT_LT(place_of_the_repair(right, wrong, edits), edits.size()) << slip;
  }
}

TEST(Edits, UndoASlipOfEachSortInC) {
  expect_each_undone(Language::c, in_c,
                     {{"v > 5", "v >= 5"},
                      {"r >= 0 &&", "r >= 0 ||"},
                      {"{1, 2, 3, 0}", "{1, 2, 3, 1}"},
                      {"r < n; r++", "r < n - 1; r++"},
                      {"a[r][c]", "a[c][r]"},
                      {"rows[v] - r", "rows[v] - c"},
                      {"v == -1", "v != -1"},
                      {"} else if (v > 0)", "} if (v > 0)"},
                      {"      score++;\n", ""},
                      {"    r += d;\n", "    r += d;\n    score++;\n"},
                      {"    best = 0;\n", ""}});
}

TEST(Edits, UndoASlipOfEachSortInPython) {
  expect_each_undone(Language::python, in_python,
                     {{" and ", " or "},
                      {"0 <= r", "0 < r"},
                      {"max(", "min("},
                      {"continue", "break"},
                      {"range(5)", "range(4)"},
                      {"score = 0", "score = 1"},
                      {"r, c = c, r", "r, c = r, c"},
                      {"    return score\n", "    score += 1\n    return score\n"}});
}

TEST(Ranking, PutsAnEditEarlierThatSuitsTheBrokenRuleAndLaterWhereNothingRan) {
  const std::string text = replaced(in_c, "{1, 2, 3, 0}", "{1, 2, 3, 1}");
  const Syntax wrong(Language::c, text, listing_of(Language::c, text));
  const auto place_with = [&](const std::string& rule, bool has_run) {
    std::vector<Edit> edits = edits_of(wrong);
    const auto involvement = [&](const Node& node) {
      return Involvement{has_run || line_at(text, node.begin) != 2};
    };
    rank(edits, wrong, {{Board(Grid(5))}, {}, {rule}, involvement});
    return place_of_the_repair(in_c, wrong, edits);
  };
  EXPECT_LT(place_with("turn-4-right", true), place_with("black-hole", true));
  EXPECT_LT(place_with("turn-4-right", true), place_with("turn-4-right", false));
}

TEST(Splices, ApplyInAnyOrderAndLeadBackToTheFirstText) {
  const Splices splices{{4, 5, "xyz"}, {0, 2, ""}};
  EXPECT_EQ(spliced("abcdef", splices), "cdxyzf");
  const std::array<std::size_t, 6> places{2, 3, 4, 4, 4, 5};
  for (std::size_t offset = 0; offset < places.size(); ++offset)
    EXPECT_EQ(offset_before(splices, offset), places[offset]) << offset;
}

TEST(Patch, KeepsTheBytesOfAFileFromKoreanWindows) {
  const std::string pinball = "// \xC7\xC9\xBA\xBC\r\n";
  const std::string saved = pinball + "int a = 1; " + pinball;
  EXPECT_EQ(saved_like(saved, replaced(to_utf8(saved), "1", "2")),
            pinball + "int a = 2; " + pinball);
  EXPECT_EQ(saved_like("\xEF\xBB\xBFone", "two"), "\xEF\xBB\xBFtwo");
}

TEST(Patch, IsShownWithTheLinesOfTheFirstTextAndNoControlCharacter) {
  EXPECT_EQ(with_line_numbers(unified_diff("a.c", "one\r\ntwo\r\n", "one\r\n\x1Btoo\r\n")),
            "    1   one\n    2 - two\n      + " + printable("\x1Btoo") + '\n');
}

}  // namespace
}  // namespace pincheck::repair
