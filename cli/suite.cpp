#include "solutions/suite.hpp"

#include <fmt/format.h>

#include "board/text/writer.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "harness/findings/report/finding_folder.hpp"
#include "harness/search/oracle.hpp"
#include "support/text.hpp"

namespace pincheck::cli {

ExitCode suite(const Options& options) {
  const fs::path folder = options.path;
  const auto write = [&](const std::string& prefix, const Input& cases) {
    const fs::path input = folder / (prefix + "input.txt");
    std::vector<Best> answers;
    for (const Board& board : cases) answers.push_back(right_answer(board, false));
    write_file(folder / (prefix + "expected.txt"), expected_output(answers));
    write_file(input, to_text(cases));
    print(fmt::format("Wrote {} to {}, and their answers to {}expected.txt beside it.\n",
                      counted(cases.size(), "case"), printable(input.string()), prefix));
  };
  const Suites suites = build_suites();
  write("", suites.full);
  write("small-", suites.small);
  return ExitCode::ok;
}

}  // namespace pincheck::cli
