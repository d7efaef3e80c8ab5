#include <fmt/format.h>

#include <algorithm>

#include "cli/board_file.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "harness/findings/report/json.hpp"
#include "harness/findings/report/svg.hpp"
#include "harness/search/oracle.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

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
  const auto heading = std::ranges::find_if(all_headings, [&](Heading each) {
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

}  // namespace

ExitCode show(const Options& options) {
  const std::uint64_t number = options.case_number;
  const auto [board, cases] = read_case(options.path, number);
  const Best best = right_answer(board, true);
  const Scene scene(
      board, options.start ? parse_start(*options.start, board) : best.start,
      say(cases > 1 ? "scene.case-of" : "scene.case-answer", number, best.score, cases));
  if (options.svg) write_file(*options.svg, to_svg({&scene, 1}));

  if (options.json) {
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
  style.is_ascii |= options.ascii;
  style.max_size = judge_max_size;
  std::string drawing = draw(scene, style);
  if (board.size() > style.max_size && scene.start)
    drawing += draw(scene.close_up(scene.start->position), style);
  print(fmt::format("{}.\n\n{}{}\n\n{}\n{}", scene.title.english(), drawing, legend(style),
                    describe_game(scene).english(), list_events(scene, 40)));
  return ExitCode::ok;
}

}  // namespace pincheck::cli
