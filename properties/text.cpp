// The judge's format loses nothing.
#include "board/text/case_reader.hpp"
#include "board/text/writer.hpp"
#include "properties/arbitrary.hpp"

namespace pincheck {
namespace {

RC_GTEST_PROP(Text, ReadsBackWhatWasWritten, (const Games& games)) {
  const Input cases{games.board};
  RC_ASSERT(read_cases(to_text(cases), FastPath::on) == cases);
  RC_ASSERT(read_cases(to_text(cases), FastPath::off) == cases);
}

}  // namespace
}  // namespace pincheck
