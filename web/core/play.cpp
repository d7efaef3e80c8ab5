// `pincheck show` for the page's player, which also edits the board.
#include <algorithm>

#include "board/legality.hpp"
#include "board/text/case_reader.hpp"
#include "harness/generators/edits.hpp"
#include "harness/search/oracle.hpp"
#include "reference/geometry.hpp"
#include "support/errors.hpp"
#include "web/core/host.hpp"
#include "web/core/view.hpp"

namespace pincheck::web {
namespace {

Position position_of(const Json& json) { return {json.at("row"), json.at("column")}; }

Json to_json(Position position) { return {{"row", position.row}, {"column", position.column}}; }

// Nothing unless a game can start there.
std::optional<Start> start_of(const Json& json, const Board& board) {
  if (json.is_null()) return std::nullopt;
  const Position position = position_of(json);
  for (const Heading heading : all_headings) {
    if (json.at("heading") == name_of(heading) && board.is_start(position))
      return Start{position, heading};
  }
  return std::nullopt;
}

// A new pair of wormholes takes the place of the old one of its number.
Board edited(const Board& board, const Json& request) {
  Grid grid = window(board.grid(), {0, 0}, request.value("size", board.size()));
  if (request.contains("cells")) {
    const Tile tile = tile_numbered(request.at("tile"));
    if (is_wormhole(tile)) {
      for (const Position old : positions_of(grid, tile)) grid[old] = Tile::empty;
    }
    // A click may come from the picture of a larger board.
    for (const Json& cell : request["cells"]) {
      if (grid.contains(position_of(cell))) grid[position_of(cell)] = tile;
    }
  }
  return without_lone_wormholes(std::move(grid));
}

Json steps_of(const Scene& scene) {
  Json steps = Json::array();
  for (const reference::Step& step : scene.trace) {
    steps.push_back({{"entered", to_json(step.entered)},
                     {"left", to_json(step.after.position)},
                     {"isSentBack", step.after.heading == reference::opposite(step.arrival)},
                     {"score", step.after.score}});
  }
  return steps;
}

}  // namespace

Json play_board(const Json& request) {
  const std::string text = request.at("text");
  const std::size_t wanted = request.value("case", 0);
  CaseReader reader(bytes_of(text), FastPath::on, judge_max_size);
  std::optional<Board> chosen;
  std::size_t cases = 0;
  while (std::optional<Board> next = reader.next()) {
    if (cases++ <= wanted) chosen = std::move(next);
  }
  const Board board = edited(chosen.value(), request);
  const Json wanted_start = request.value("start", Json());
  const std::optional<Start> start = start_of(wanted_start, board);
  // An edit may cover the start, or cut it off.
  if (!start && !wanted_start.is_null() && board == *chosen)
    throw UsageError(say("player.no-start", wanted_start.at("row").get<int>(),
                         wanted_start.at("column").get<int>()));
  const Best best = start ? fast_answer(board) : right_answer(board, true);
  const Scene scene(board, start ? start : best.start);
  Sentences notes = reader.warnings();
  if (const std::optional<Sentence> reason = why_not_judge_legal(board))
    notes.push_back(say("illegal.input", *reason));
  std::vector<int> tiles;
  std::ranges::transform(board.tiles(), std::back_inserter(tiles), number_of);
  return {{"scene", view_of(scene)}, {"tiles", tiles}, {"steps", steps_of(scene)},
          {"answer", best.score},    {"cases", cases}, {"isChosenStart", start.has_value()},
          {"notes", notes}};
}

}  // namespace pincheck::web
