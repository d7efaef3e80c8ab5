#include "harness/findings/report/overview.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/generators/edits.hpp"

namespace pincheck {
namespace {

constexpr int max_signs_across = 15;
constexpr int signs_between_numbers = 3;

// By the rules, a ball that is sent back only retraces its way.
std::span<const reference::Step> way_out(const Scene& scene) {
  const auto turn = std::ranges::find_if(scene.trace, [](const reference::Step& step) {
    return step.event == reference::Event::hit_wall ||
           step.event == reference::Event::hit_flat_face;
  });
  return {scene.trace.begin(), turn == scene.trace.end() ? turn : turn + 1};
}

}  // namespace

std::string overview_of(const Scene& scene, const DrawingStyle& style) {
  const int size = scene.board.size();
  const int cells = (size + max_signs_across - 1) / max_signs_across;
  const int across = (size + cells - 1) / cells;
  std::vector<std::string> signs(across * across, style.is_ascii ? "." : "·");
  const auto sign_at = [&](Position cell) -> std::string& {
    const auto line = [&](int of_cells) { return std::clamp(of_cells, 0, size - 1) / cells; };
    return signs[line(cell.row) * across + line(cell.column)];
  };
  for (const Position piece : piece_positions(scene.board.grid())) sign_at(piece) = "#";
  const std::span way = way_out(scene);
  for (std::size_t step = 0; step < way.size(); ++step)
    sign_at(way[step].after.position) = std::to_string(10 * step / way.size());
  if (scene.start) {
    sign_at(way.back().entered) = "E";
    sign_at(scene.start->position) = "S";
  }
  for (const Position mark : scene.marks) sign_at(mark) = "!";

  std::string text(6, ' ');
  for (int column = 0; column < across; column += signs_between_numbers)
    text += fmt::format("{:<{}}", column * cells,
                        column + signs_between_numbers < across ? 2 * signs_between_numbers : 0);
  for (int row = 0; row < across; ++row) {
    text += fmt::format("\n{:>4} ", row * cells);
    for (int column = 0; column < across; ++column) text += ' ' + signs[row * across + column];
  }
  text += fmt::format("\n  A sign is {0}x{0} cells, and # has pieces.{1}\n", cells,
                      scene.marks.empty() ? "" : " ! is the marked place.");
  if (!scene.start) return text;
  return text +
         (way.size() <= static_cast<std::size_t>(cells)
              ? "  The ball starts at S.\n"
              : "  The ball starts at S, and ends or turns back at E. A digit is the tenth of\n"
                "  that way in which it is last there.\n");
}

}  // namespace pincheck
