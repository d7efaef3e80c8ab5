// The commands that write to corpus/.
#include <fmt/format.h>

#include "board/text/writer.hpp"
#include "cli/board_file.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "harness/report/finding_folder.hpp"
#include "harness/search/oracle.hpp"
#include "harness/search/suite.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

std::string answers_to(const Input& input) {
  std::vector<Best> answers;
  // What is kept may be a board that the table engine gets wrong.
  for (const Board& board : input)
    answers.push_back(right_answer(board, board.size() > judge_max_size));
  return expected_output(answers);
}

}  // namespace

ExitCode keep(const Options& options) {
  const fs::path given = (fs::absolute(options.path) / ".").lexically_normal().parent_path();
  const bool is_folder = fs::is_directory(given);
  const Input input = read_board_file(is_folder ? given / "input.txt" : given);
  const fs::path folder = options.into.value_or("corpus/regressions");
  if (!options.into && !fs::is_directory(folder)) {
    throw UsageError(
        "there is no corpus/regressions here; run this in the checkout, or give --into DIR");
  }
  const std::string name = options.name.value_or(is_folder ? given.filename() : given.stem());
  if (name.empty() || name.starts_with('.') || contains(name, "/"))
    throw UsageError("--name must be a plain file name, not \"" + name + '"');

  const fs::path file = folder / (name + ".txt");
  const std::string text = to_text(input);
  if (read_if_present(file).value_or(text) != text)
    throw UsageError(file.string() + " holds other boards already; give another --name");
  // The answers first: a test run that finds the boards then finds them too.
  write_file(folder / (name + ".expected"), answers_to(input));
  write_file(file, text);
  print(fmt::format("Kept as {}{}.\n", printable(file.string()),
                    options.into ? "" : "; ci/test now replays it"));
  return ExitCode::ok;
}

ExitCode suite(const Options& options) {
  const fs::path folder = options.path;
  const auto write = [&](const std::string& prefix, const Input& cases) {
    const fs::path input = folder / (prefix + "input.txt");
    write_file(folder / (prefix + "expected.txt"), answers_to(cases));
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
