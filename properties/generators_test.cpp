// What holds for every generated board, and for every way to write one down.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "board/text/case_reader.hpp"
#include "board/text/writer.hpp"
#include "fuzz/target/encoding.hpp"
#include "fuzz/target/mutator.hpp"
#include "properties/arbitrary.hpp"

namespace pincheck {
namespace {

RC_GTEST_PROP(Generators, AreJudgeLegalAndKeepToTheirSizes, ()) {
  const Family& family = all_families()[*rc::gen::resize(
      rc::kNominalSize, rc::gen::inRange<std::size_t>(0, all_families().size()))];
  const SizeRange sizes =
      *rc::gen::element(SizeRange{5, 5}, SizeRange{6, 9}, SizeRange{5, 100}, SizeRange{100, 100});
  RC_TAG(std::string(family.name));
  for (const Board& board :
       *rc::gen::noShrink(case_lists({sizes, &family}, sizes.high < 10 ? 60 : 2))) {
    RC_ASSERT(is_judge_legal(board));
    RC_ASSERT(sizes.low <= board.size() && board.size() <= sizes.high);
  }
}

RC_GTEST_PROP(Text, ReadsBackAWholeFile, ()) {
  const Input cases = *case_lists(setup().recipe, cases_per_list);
  RC_ASSERT(read_cases(to_text(cases), FastPath::on) == cases);
  RC_ASSERT(read_cases(to_text(cases), FastPath::off) == cases);
}

RC_GTEST_PROP(Text, ReadsWhatCinReadsWhereverTheLinesBreak, ()) {
  const Input cases = *case_lists({{1, 7}, nullptr, true}, *rc::gen::element(1, 2, 3));
  const int line_breaks = *rc::gen::element(0, 5, 30, 100);
  Random random(*rc::gen::arbitrary<std::uint64_t>());
  std::string text = to_text(cases);
  for (char& byte : text) {
    if (byte == ' ' || byte == '\n') byte = random.percent(line_breaks) ? '\n' : ' ';
  }
  RC_LOG(text);
  RC_ASSERT(read_cases(text) == cases);
}

RC_GTEST_PROP(FuzzEncoding, DecodesAnyBytesAndSurvivesARoundTrip, ()) {
  // RapidCheck's own strings are short, and never hold a zero.
  const auto bytes = *rc::gen::scale(3, rc::gen::container<std::string>(rc::gen::resize(
                                            rc::kNominalSize, rc::gen::arbitrary<char>())));
  RC_ASSERT(fuzz::decode(fuzz::encode(fuzz::decode(bytes))) == fuzz::decode(bytes));
  RC_ASSERT(fuzz::cases_to_run(bytes, false).size() == 2U);
  RC_ASSERT(is_judge_legal(fuzz::cases_to_run(bytes, true)));
}

RC_GTEST_PROP(FuzzMutator, KeepsInputsEncodable,
              (const Board& one, const Board& other, std::uint64_t seed)) {
  Random random(seed);
  for (const Input& child :
       {fuzz::Mutator().mutate({one, other}, random), fuzz::cross_over({one}, {other}, random)}) {
    RC_ASSERT(fuzz::decode(fuzz::encode(child)) == child);
  }
}

}  // namespace
}  // namespace pincheck
