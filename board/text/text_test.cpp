#include <gtest/gtest.h>

#include "board/text/case_reader.hpp"
#include "board/text/clean_row.hpp"
#include "board/text/writer.hpp"

namespace pincheck {
namespace {

using namespace std::string_literals;

const Board sample = Board::from_rows({{0, 10, -1}, {1, 5, 0}, {10, 0, 4}});
const std::string rows = "0 10 -1\n1 5 0\n10 0 4\n";
const std::string five_rows = "0 0 0 0 0\n0 2 0 3 0\n0 0 0 0 0\n0 1 0 4 0\n0 0 0 0 0\n";

std::string error_of(const std::string& text) {
  try {
    read_cases(text);
  } catch (const TextError& error) {
    return error.what();
  }
  return "no error";
}

TEST(Writer, EndsEachRowInASpaceAsTheJudgesSampleDoes) {
  const std::string written = "3\n0 10 -1 \n1 5 0 \n10 0 4 \n";
  EXPECT_EQ(to_text(Input{sample, sample}), "2\n" + written + written);
  EXPECT_EQ(answer_line(3, 19), "#3 19\n");
}

TEST(Reader, ReadsFilesAsPeopleSaveThem) {
  for (const std::string& text : {
           "1\n3\n" + rows,
           "1\r\n3\r\n0 10 -1\r\n1 5 0\r\n10 0 4\r\n"s,
           "1\r3\r0 10 -1\r1 5 0\r10 0 4\r"s,
           "\uFEFF1\n3\n" + rows,
           "\n1 \n\n3\t\n 0  10\t-1 \n\n1 5 0 \n10 0 4"s,
           "1\n3\n0\u00A010\u00A0\u22121\n1 5 0\n10 0 4\n"s,
           "5650. 핀볼 게임\n1\n3\n" + rows,
           "[5650] \xC7\xC9\xBA\xBC\n1\n3\n" + rows,
           "Sample input (1)\n=====\n1\n3\n" + rows,
           "// mine\n1 // T\n3\n0 10 -1 // top\n1 5 0\n10 0 4\n"s,
           "1\n3\n" + rows + "\n#1 5\n",
           "1\n3\n" + rows + "출력\n#1 5\n",
           "```\n1\n3\n" + rows + "```\n",
           "3\n" + rows,
           rows,
           "2024-03-01\n1\n3\n" + rows,
           "array([[ 0, 10,\n -1],\n [1, 5,\n 0],\n [10, 0, 4]])\n"s,
           "Title,,\n,,\n0,10,-1\n,,\n1,5,0\n10,0,4\n,,\n"s,
           "0, 10, -1,\n1, 5, 0,\n10, 0, 4,\n"s,
           "1,,\n3,,\n0,10,-1\n1,5,0\n10,0,4\n"s,
           "[[0, 10, -1], [1, 5, 0], [10, 0, 4]]"s,
           "board = [\n  [0, 10, -1],\n  [1, 5, 0],\n  [10, 0, 4],\n]\n"s,
           "int[][] map = new int[][] {{0, 10, -1},\n{1, 5, 0},\n{10, 0, 4}};\n"s,
           "[[ 0 10 -1]\n [ 1  5  0]\n [10  0  4]]\n"s,
       }) {
    EXPECT_EQ(read_cases(text), Input{sample}) << text;
    EXPECT_EQ(read_cases(text, FastPath::off), Input{sample}) << text;
  }
}

TEST(Reader, ReadsSeveralCasesWithoutT) {
  EXPECT_EQ(read_cases("3\n" + rows + "3\n" + rows), (Input{sample, sample}));
  EXPECT_EQ(read_cases("3\n" + rows + "1\n0\n3\n" + rows), (Input{sample, Board(Grid(1)), sample}));
  EXPECT_THROW(read_cases("3\n" + rows + "9\n3\n" + rows), TextError);
}

TEST(Reader, ObeysALowTAndWarns) {
  const std::string text = "1\n3\n" + rows + "3\n" + rows;
  CaseReader reader(bytes_of(text));
  EXPECT_EQ(reader.next(), sample);
  EXPECT_EQ(reader.next(), std::nullopt);
  EXPECT_EQ(in_english(reader.warnings()),
            std::vector{"line 6: T is 1, so everything from \"3\" on is ignored"s});
}

TEST(Reader, NamesLineCaseAndCause) {
  const std::vector<std::pair<std::string, std::string>> examples{
      {"", "line 1: there is no board"},
      {"hello\n", "line 1: no board follows \"hello\""},
      {"0\n", "line 1: T is 0"},
      {"1\n2\n0 0\n6 0\n", "line 4, case 1: wormhole 6 is unpaired"},
      {"1\n2\n6 6\n6 0\n", "line 4, case 1: wormhole 6 appears a third time"},
      {"2\n1\n0\n2\n0\n0 0\n",
       "line 5, case 2: expected 2 numbers for row 1 of 2, but the line has 1"},
      {"1\n2\n0 0 0\n0 0\n",
       "line 3, case 1: expected 2 numbers for row 1 of 2, but the line has 3"},
      {"1\n2\n0 11\n0 0\n", "line 3, case 1: there is no tile 11"},
      {"1\n2\n0 266\n0 266\n", "line 3, case 1: there is no tile 266"},
      {"1\n2\n0 x\n0 0\n", "line 3, case 1: \"x\" is not a whole number"},
      {"1\n2\n0 1.5\n0 0\n", "line 3, case 1: \"1.5\" is not a whole number"},
      {"1\n2\n0 4294967296\n0 0\n", "line 3, case 1: the number 4294967296 is too large"},
      {"99999999999999999999\n", "line 1: the number 99999999999999999999 is too large"},
      {"1\n2001\n", "line 2, case 1: N is 2001, but must be from 1 to 2000"},
      {"2000000000\n1\n0\n", "line 3, case 2: the input ends before its N"},
      {"1\n2000\n", "line 2, case 1: the input ends before row 1 of 2000"},
      {"1\n2\n0 0\n0 0\n0 0\n", "line 5, case 1: the board is complete, but another row"},
      {"2\n2\n0 0\n0 0\n0 0\n",
       "line 5, case 2: expected one number for its N, but the line has 2"},
      {"1\n3\n0,(1),0\n0,0,0\n0,0,0\n", "line 3, case 1: expected 3 numbers"},
      {"1 5 0 0 0\n", "line 1, case 1: the input ends before row 1 of 5"},
      {"1 5\n" + five_rows + "0\n", "line 6, case 1: T is 1, but more numbers follow"},
      {"0 0 0\n0 0\n0 0 0\n", "line 2, case 1: expected 3 numbers for row 2 of 3"},
      {"1\n2\n0 \0 0\n"s, "line 3, case 1: this is not a text file"},
  };
  for (const auto& [text, message] : examples) {
    EXPECT_EQ(error_of(text).substr(0, message.size()), message);
  }
}

TEST(Reader, ReadsWhatCinReads) {
  const Input expected = read_cases("2\n3\n" + rows + "3\n" + rows);
  const std::vector<std::string> texts{"2 3 0 10 -1 1 5 0 10 0 4 3 0 10 -1 1 5 0 10 0 4"s,
                                       "2 3\n" + rows + "3\n" + rows,
                                       "2\n3 " + rows + "3 " + rows + "#1 5\n#2 5\n",
                                       "2\n3\n" + rows + "3\n0 10\n-1 1 5 0\n10\n0\n4\n"};
  for (const std::string& text : texts) EXPECT_EQ(read_cases(text), expected) << text;
}

TEST(Reader, NeverDropsBlankCells) {
  for (const char* text :
       {",,,,\n,2,,3,\n,,,,\n,1,,4,\n,,,,\n", ";;\n;2;3\n;1;4\n", "2\t\t3\n\t\t\n1\t\t4\n",
        "2,3,\n1,4,\n,,\n", ",,2\n1,,4\n3,,5\n", "\"\",\"1\"\n\"1\",\"\"\n", ",1,\n,1,\n,3,\n",
        "1\n3\n0,,1\n0,0,0\n0,0,0\n"}) {
    EXPECT_NE(error_of(text).find("has blank cells"), std::string::npos) << text << error_of(text);
  }
}

TEST(Reader, PassesOverTheMarginOfASheetThatGivesN) {
  EXPECT_EQ(read_cases(",1,,,,\n,,,,,\n,3,,,,\n,0,10,-1,,\n,1,5,0,,\n,10,0,4,,\n"), Input{sample});
}

TEST(Reader, PassesOverTheIndentOfABoardThatWritesItsZeros) {
  const std::string row = "\t0\t0\t\t0\t0\t0\n";
  EXPECT_EQ(read_cases(row + row + row + row + row), Input{Board(Grid(5))});
}

TEST(Reader, NeverTakesLabelsForCells) {
  for (const char* text :
       {"0 1 2 3\n1 0 0 0\n2 0 5 0\n3 0 0 0\n", ",0,1,2\n0,0,0,0\n1,0,5,0\n2,0,0,0\n",
        "A B C\n1 0 0 0\n2 0 5 0\n3 0 0 0\n", "0 1 2\n0 0 0\n0 5 0\n0 0 0\n"}) {
    EXPECT_NE(error_of(text).find("numbered"), std::string::npos) << text << error_of(text);
  }
  EXPECT_EQ(read_cases("3\n0 1 2\n1 0 0\n2 0 0\n").size(), 1);
}

TEST(Reader, NeverTakesBareAnswersForABoard) {
  const std::string three_cases = "3\n" + rows + "3\n" + rows + "3\n" + rows;
  EXPECT_EQ(read_cases(three_cases + "1\n5\n5\n"), (Input{sample, sample, sample}));
  EXPECT_EQ(read_cases("3\n" + three_cases + "1\n5\n5\n"), (Input{sample, sample, sample}));
  for (const char* answers : {"1\n5\n5\n", "9\n0\n7\n"}) {
    EXPECT_NE(error_of("4\n" + three_cases + answers).find("answers"), std::string::npos);
  }
}

TEST(Reader, DoesNotCareHowTheBytesArrive) {
  const std::string text = "2\r\n3\r\n" + rows + "3\r\n" + rows;
  CaseReader reader(
      [whole = bytes_of(text)](std::span<char> buffer) { return whole(buffer.first(1)); });
  EXPECT_EQ(reader.next(), sample);
  EXPECT_EQ(reader.next(), sample);
  EXPECT_EQ(reader.next(), std::nullopt);
}

TEST(Reader, RefusesAnEndlessLine) {
  CaseReader reader([](std::span<char> buffer) {
    std::ranges::fill(buffer, '0');
    return buffer.size();
  });
  EXPECT_THROW(reader.next(), TextError);
}

TEST(CleanRow, TakesOnlyACleanLineOfTheRightLength) {
  std::vector<Tile> row(7);
  EXPECT_EQ(read_clean_row("1 2 3 9 -1 10 5 \r\nmore", row), 18);
  EXPECT_EQ(row, (std::vector{Tile{1}, Tile{2}, Tile{3}, Tile{9}, Tile{-1}, Tile{10}, Tile{5}}));
  for (const char* line : {"1 2 3 4 5 6\n7\n", "1 2 3 4 5 6 7 8\n", "1 2 : 4 5 6 7\n",
                           "1 2 3 4 5 6 11\n", "1 2 3 4 5 6 7", "1 2  3 4 5 6 7\n"}) {
    EXPECT_EQ(read_clean_row(line, row), 0) << line;
  }
}

TEST(Writer, KeepsThePaddingOfAFileAndNothingElse) {
  const auto rewritten = [](std::string_view text) {
    const Input cases = read_cases(text);
    return to_text(cases, layout_of(text, cases));
  };
  for (const char* text : {"1\n1\n0\n", "1\n1\n0 \n", " 1\n1  \n 0\n"})
    EXPECT_EQ(rewritten(text), text);
  EXPECT_EQ(rewritten("2\r\n1 \r\n0 \r\n1\r\n5 \r\n"), "2\n1 \n0 \n1 \n5 \n");
  EXPECT_EQ(rewritten("1\n2\n 0 0  \n0 0\n"), "1\n2\n 0 0  \n 0 0  \n");
  EXPECT_EQ(rewritten("1\n\n1 \n0\n"), "1\n1\n0 \n");
}

}  // namespace
}  // namespace pincheck
