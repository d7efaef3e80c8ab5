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
      "To run it by hand: " + shell_command(Words{"pincheck", "recheck", as_argument(folder)}) +
      " SOURCE";
  if (!is_judge_legal(input))
    return "No engine's tests replay it, since the judge would not give it. " + by_hand;
  return "An engine's tests replay it if pincheck_add_engine names that folder after "
         "REGRESSIONS.\n" +
         by_hand;
}

struct Keeping {
  Input input;
  fs::path file;
  std::string text;
  fs::path expected;
  std::string answers;
};

// Writes nothing. Throws UsageError if other files are in the way.
Keeping plan_to_keep(const std::string& path, const fs::path& folder,
                     const std::optional<std::string>& chosen_name) {
  const fs::path given = (fs::absolute(path) / ".").lexically_normal().parent_path();
  const GivenFile source = read_board_file(given);
  const std::string name =
      chosen_name.value_or(fs::is_directory(given) ? given.filename() : given.stem());
  if (name.empty() || name.starts_with('.') || contains(name, "/"))
    throw UsageError("--name must be a plain file name, not \"" + name + '"');
  Keeping keeping{source.cases, folder / (name + ".txt"), to_text(source.cases, source.layout()),
                  folder / (name + ".expected"), answers_to(source.cases)};
  if (fs::exists(keeping.file) && !holds(keeping.file, source))
    throw UsageError(keeping.file.string() + " holds other boards already; give another --name");
  if (read_if_present(keeping.expected).value_or(keeping.answers) != keeping.answers) {
    throw UsageError(keeping.expected.string() +
                     " holds other answers already; give another --name");
  }
  return keeping;
}

}  // namespace

ExitCode keep(const Options& options) {
  const fs::path folder = options.into.value_or("corpus/regressions");
  if (!options.into && !fs::is_directory(folder)) {
    throw UsageError(
        "there is no corpus/regressions here; run this in the checkout, or give --into DIR");
  }
  if (options.name && options.paths.size() > 1)
    throw UsageError("--name is for one finding; several keep their own names");
  // All are kept, or none.
  std::vector<Keeping> all;
  for (const std::string& path : options.paths) {
    Keeping next = plan_to_keep(path, folder, options.name);
    const auto namesake = std::ranges::find(all, next.file, &Keeping::file);
    if (namesake == all.end()) {
      all.push_back(std::move(next));
    } else if (namesake->text != next.text) {
      throw UsageError(fmt::format("two of them would be kept as {}; keep {} alone, with a --name",
                                   next.file.string(), path));
    }
  }
  for (std::size_t index = 0; index < all.size(); ++index) {
    const auto& [input, file, text, expected, answers] = all[index];
    // The answers first: a test run that finds the boards then finds them too.
    write_file(expected, answers);
    if (!fs::exists(file)) write_file(file, text);
    const std::string replays = what_replays(folder, input);
    const bool is_said_next =
        index + 1 < all.size() && what_replays(folder, all[index + 1].input) == replays;
    print(printable_lines(
        fmt::format("Kept as {}.\n{}", file.string(), is_said_next ? "" : replays + '\n')));
  }
  return ExitCode::ok;
}

}  // namespace pincheck::cli
