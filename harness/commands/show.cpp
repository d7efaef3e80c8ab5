#include <fmt/core.h>

#include <algorithm>

#include "harness/cli/board_file.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/options.hpp"
#include "harness/report/json.hpp"
#include "harness/report/svg.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr Option case_option{"--case", "K", "Which case, from 1 (default: the first)"};
constexpr Option start_option{"--start", "ROW,COL,HEADING",
                              "Which game, such as 0,2,down; from 0 (default: the best)"};
constexpr Option svg_option{"--svg", "FILE", "Also write the picture as SVG"};
constexpr Option ascii_option{"--ascii", "", "Draw with ASCII characters only"};

// Reads to the end, so that a bad file is refused whichever case is shown.
std::pair<Board, std::uint64_t> read_case(const std::string& path, std::uint64_t number) {
  BoardFile file(path);
  std::optional<Board> wanted;
  std::uint64_t count = 0;
  while (std::optional<Board> board = file.next()) {
    if (++count == number) wanted = std::move(board);
  }
  if (!wanted)
    throw UsageError(
        fmt::format("--case {}: {} has only {}", number, path, counted(count, "case")));
  return {*std::move(wanted), count};
}

Start parse_start(std::string text, const Board& board) {
  const std::string given = text;
  std::ranges::replace(text, ',', '\n');
  const std::vector<std::string_view> parts = lines_of(text);
  const auto* heading = std::ranges::find_if(all_headings, [&](Heading each) {
    return parts.size() == 3 && name_of(each) == trimmed(parts[2]);
  });
  if (heading == all_headings.end())
    throw UsageError("--start is ROW,COL,HEADING with up, down, left or right, not \"" + given +
                     '"');
  const auto line = [&](std::string_view part, std::string_view what) {
    return static_cast<int>(parse_number(trimmed(part), what, 0, board.size() - 1));
  };
  const Position position{line(parts[0], "the row of --start"),
                          line(parts[1], "the column of --start")};
  if (board[position] != Tile::empty) {
    throw UsageError(fmt::format("--start: a game starts on an empty cell, but {} holds {}",
                                 describe(position), number_of(board[position])));
  }
  return {position, *heading};
}

ExitCode show(const Arguments& arguments) {
  const std::uint64_t number = arguments.number(case_option, 1, INT32_MAX).value_or(1);
  const auto [board, cases] = read_case(arguments.operands[0], number);
  const Best best = best_for_report(board);
  const std::optional<std::string> chosen = arguments.text(start_option);
  const Scene scene(board, chosen ? parse_start(*chosen, board) : best.start,
                    fmt::format("Case {}{}: the answer is {}", number,
                                cases > 1 ? fmt::format(" of {}", cases) : "", best.score));
  if (const std::optional<std::string> file = arguments.text(svg_option))
    write_file(*file, to_svg({&scene, 1}));

  if (arguments.has(options::json)) {
    print(to_text(Json{{"format", finding_format},
                       {"case", number},
                       {"size", board.size()},
                       {"answer", best.score},
                       {"start", scene.start ? to_json(*scene.start) : Json()},
                       {"score", scene.score()},
                       {"steps", scene.trace.size()}}));
    return ExitCode::ok;
  }
  DrawingStyle style = terminal_style();
  style.is_ascii |= arguments.has(ascii_option);
  style.max_size = judge_max_size;
  print(fmt::format("{}.\n\n{}{}\n\n{}\n{}", scene.title, draw(scene, style), legend(style),
                    describe_game(scene), list_events(scene, 40)));
  return ExitCode::ok;
}

}  // namespace

CommandSpec show_command() {
  return {.name = "show",
          .summary = "Draw a board with its best game, or with a chosen one",
          .operands = {"FILE"},
          .options = {case_option, start_option, svg_option, ascii_option, options::json},
          .example = "show input.txt --case 2 --svg board.svg",
          .run = show};
}

}  // namespace pincheck
