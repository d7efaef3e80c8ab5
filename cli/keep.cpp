#include <fmt/format.h>

#include "board/legality.hpp"
#include "board/text/writer.hpp"
#include "cli/board_file.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/installation.hpp"
#include "harness/findings/report/finding_folder.hpp"
#include "harness/search/oracle.hpp"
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

// Spaces beyond the sample's may be what a program fails on, and so must be kept too.
bool holds(const fs::path& file, const GivenFile& given) try {
  const std::string text = read_file(file);
  return read_cases(text) == given.cases &&
         (given.layout() == Layout{} || given.layout() == layout_of(text, given.cases));
} catch (const TextError&) {
  return false;
}

std::string what_replays(const fs::path& folder, const Input& input) {
  const bool is_for_solutions = is_judge_legal(input) && input.size() <= judge_case_count;
  const fs::path checkout = fs::weakly_canonical(folder).parent_path().parent_path();
  std::error_code missing;
  if (fs::equivalent(folder, checkout / "corpus/regressions", missing) &&
      fs::exists(checkout / "properties/known_answers_test.cpp")) {
    const bool is_ours = fs::equivalent(folder, data_path("regressions"), missing);
    return is_ours && is_for_solutions
               ? "ci/test replays it on the two engines, and `pincheck test` on every solution."
               : "ci/test replays it on the two engines.";
  }
  const std::string by_hand =
      "To run it by hand: " + shell_command(Words{"pincheck", "recheck", folder}) + " SOURCE";
  if (!is_judge_legal(input))
    return "No engine's tests replay it, since the judge would not give it. " + by_hand;
  return "An engine's tests replay it if pincheck_add_engine names that folder after "
         "REGRESSIONS.\n" +
         by_hand;
}

}  // namespace

ExitCode keep(const Options& options) {
  const fs::path given = (fs::absolute(options.path) / ".").lexically_normal().parent_path();
  const bool is_folder = fs::is_directory(given);
  const GivenFile source = read_board_file(given);
  const Input& input = source.cases;
  const fs::path folder = options.into.value_or("corpus/regressions");
  if (!options.into && !fs::is_directory(folder)) {
    throw UsageError(
        "there is no corpus/regressions here; run this in the checkout, or give --into DIR");
  }
  const std::string name = options.name.value_or(is_folder ? given.filename() : given.stem());
  if (name.empty() || name.starts_with('.') || contains(name, "/"))
    throw UsageError("--name must be a plain file name, not \"" + name + '"');

  const fs::path file = folder / (name + ".txt");
  const fs::path expected = folder / (name + ".expected");
  const std::string text = to_text(input, source.layout());
  const std::string answers = answers_to(input);
  const bool is_there = fs::exists(file);
  if (is_there && !holds(file, source))
    throw UsageError(file.string() + " holds other boards already; give another --name");
  if (read_if_present(expected).value_or(answers) != answers)
    throw UsageError(expected.string() + " holds other answers already; give another --name");
  // The answers first: a test run that finds the boards then finds them too.
  write_file(expected, answers);
  if (!is_there) write_file(file, text);
  print(printable_lines(
      fmt::format("Kept as {}.\n{}\n", file.string(), what_replays(folder, input))));
  return ExitCode::ok;
}

}  // namespace pincheck::cli
