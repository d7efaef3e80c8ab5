#include "harness/findings/report/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <set>

#include "reference/geometry.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

using reference::Event;

// A larger board is cut to this many rows and columns around the start.
constexpr int max_view_size = 200;
// More numbers than this would hide the board.
constexpr int max_numbered_hits = 30;
constexpr std::size_t max_arrows = 300;
constexpr int margin = 44;
constexpr int caption_height = 44;
constexpr int min_panel_width = 430;

constexpr const char* ink = "#1f2933";
constexpr const char* path_colour = "#d62828";
constexpr const char* mark_colour = "#f59e0b";
constexpr const char* start_colour = "#15803d";
constexpr std::array<const char*, wormhole_numbers> wormhole_colours{
    "#0072b2", "#b35900", "#8e44ad", "#008080", "#c2185b"};

struct Point {
  double x;
  double y;
};

// Draws one scene. Shapes are laid out in cells and scaled to pixels on the way out.
class Panel {
 public:
  Panel(const Scene& scene, Captions captions, int left)
      : scene_(scene),
        has_captions_(captions == Captions::drawn),
        size_(scene.view_size(max_view_size)),
        corner_(scene.corner_of_view(size_)),
        cell_(std::clamp(1200 / size_, 6, 64)),
        mark_(std::max(cell_, 26)),
        left_(left) {}

  int width() const {
    return std::max(has_captions_ ? min_panel_width : 0, size_ * cell_ + 2 * margin);
  }
  int height() const { return size_ * cell_ + 2 * margin + (has_captions_ ? caption_height : 0); }

  std::string svg() && {
    group("grid", [&] { draw_grid(); });
    group("walls", [&] { draw_walls(); });
    for (int row = 0; row < size_; ++row) {
      for (int column = 0; column < size_; ++column)
        draw_piece({corner_.row + row, corner_.column + column});
    }
    if (scene_.start) {
      within_view([&] {
        group("path", [&] { draw_path(); });
        group("ends", [&] { draw_start_and_end(); });
        if (scene_.score() <= max_numbered_hits) group("hits", [&] { number_hits(); });
      });
    }
    for (const Position cell : scene_.marks) mark(cell);
    if (!has_captions_) return std::move(svg_);
    const double centre = left_ + width() / 2.0;
    label({centre, height() - caption_height - 8.0}, 14, ink, scene_.title, "bold");
    label({centre, height() - caption_height + 14.0}, 11, ink,
          scene_.centre ? Sentence() : describe_game(scene_));
    return std::move(svg_);
  }

 private:
  // The centre of a cell, moved by fractions of a cell.
  Point at(Position position, double right = 0, double down = 0) const {
    return {left_ + (width() - size_ * cell_) / 2.0 +
                (position.column - corner_.column + 0.5 + right) * cell_,
            margin + (position.row - corner_.row + 0.5 + down) * cell_};
  }

  Point towards(Position position, Heading heading, double distance) const {
    const Position step = reference::ahead({0, 0}, heading);
    return at(position, step.column * distance, step.row * distance);
  }

  // A ball that is sent back touches the near side of the cell; any other reaches its centre.
  Point contact(const reference::Step& step) const {
    const bool is_sent_back = step.event == Event::hit_wall || step.event == Event::hit_flat_face;
    return towards(step.entered, step.arrival, is_sent_back ? -0.5 : 0);
  }

  static std::string points(std::span<const Point> corners) {
    std::string text;
    for (const Point corner : corners) text += fmt::format("{:.1f},{:.1f} ", corner.x, corner.y);
    return text;
  }

  // A style sheet can then recolour what it holds.
  void group(std::string_view name, const std::function<void()>& draw) {
    svg_ += fmt::format("<g class=\"{}\">\n", name);
    draw();
    svg_ += "</g>\n";
  }

  // An inner picture cuts off what lies outside it.
  void within_view(const std::function<void()>& draw) {
    if (size_ == scene_.board.size()) return draw();
    constexpr double rim = 0.25;
    const Point first = at(corner_, -0.5 - rim, -0.5 - rim);
    svg_ += fmt::format(
        "<svg x=\"{0:.1f}\" y=\"{1:.1f}\" width=\"{2:.1f}\" height=\"{2:.1f}\" "
        "viewBox=\"{0:.1f} {1:.1f} {2:.1f} {2:.1f}\">\n",
        first.x, first.y, (size_ + 2 * rim) * cell_);
    draw();
    svg_ += "</svg>\n";
  }

  void polygon(std::span<const Point> corners, std::string_view fill) {
    svg_ += fmt::format("<polygon points=\"{}\" fill=\"{}\"/>\n", points(corners), fill);
  }

  void line(std::span<const Point> corners, std::string_view colour, double width,
            std::string_view dashes = "none") {
    svg_ += fmt::format(
        "<polyline points=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{:.1f}\" "
        "stroke-dasharray=\"{}\" stroke-linejoin=\"round\"/>\n",
        points(corners), colour, width, dashes);
  }

  void circle(Point centre, double radius, std::string_view fill,
              std::string_view outline = "none") {
    svg_ += fmt::format(
        "<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{:.1f}\" fill=\"{}\" stroke=\"{}\" "
        "stroke-width=\"2\"/>\n",
        centre.x, centre.y, radius, fill, outline);
  }

  void label(Point centre, double size, std::string_view colour, const Sentence& text,
             std::string_view weight = "normal") {
    // The page puts the words of a picture into its own language.
    const std::string id =
        has_captions_ || text.id().empty() ? "" : " data-say=\"" + text.id() + '"';
    svg_ += fmt::format(
        "<text x=\"{:.1f}\" y=\"{:.1f}\" font-size=\"{:.1f}\" fill=\"{}\" "
        "font-weight=\"{}\"{}>{}</text>\n",
        centre.x, centre.y + 0.36 * size, size, colour, weight, id, xml_escaped(text.english()));
  }

  void arrow(Point centre, Heading heading, double length, std::string_view colour) {
    const Position step = reference::ahead({0, 0}, heading);
    const auto corner = [&](double forward, double aside) {
      return Point{centre.x + length * (forward * step.column + aside * step.row),
                   centre.y + length * (forward * step.row + aside * step.column)};
    };
    polygon(std::array{corner(0.6, 0), corner(-0.4, 0.45), corner(-0.4, -0.45)}, colour);
  }

  void draw_grid() {
    const Point first = at(corner_, -0.5, -0.5);
    const Point last = at(corner_, size_ - 0.5, size_ - 0.5);
    const int every = cell_ >= 24 ? 1 : 10;
    for (int offset = 0; offset < size_; ++offset) {
      const Point edge = at(corner_, offset - 0.5, offset - 0.5);
      line(std::array{Point{edge.x, first.y}, Point{edge.x, last.y}}, "#dde2e8", 1);
      line(std::array{Point{first.x, edge.y}, Point{last.x, edge.y}}, "#dde2e8", 1);
      if (offset % every != 0) continue;
      label({edge.x + cell_ / 2.0, first.y - 28}, 11, "#6b7785", Sentence(corner_.column + offset));
      label({first.x - 30, edge.y + cell_ / 2.0}, 11, "#6b7785", Sentence(corner_.row + offset));
    }
  }

  void draw_walls() {
    const Point first = at(corner_, -0.5, -0.5);
    const Point last = at(corner_, size_ - 0.5, size_ - 0.5);
    const int far = scene_.board.size() - size_;
    if (far == 0)
      return line(std::array{first, Point{last.x, first.y}, last, Point{first.x, last.y}, first},
                  ink, 3);
    // A part of the board is open where that goes on.
    if (corner_.row == 0) line(std::array{first, Point{last.x, first.y}}, ink, 3);
    if (corner_.row == far) line(std::array{Point{first.x, last.y}, last}, ink, 3);
    if (corner_.column == 0) line(std::array{first, Point{first.x, last.y}}, ink, 3);
    if (corner_.column == far) line(std::array{Point{last.x, first.y}, last}, ink, 3);
  }

  void draw_piece(Position position) {
    const Tile tile = scene_.board[position];
    if (tile == Tile::black_hole) circle(at(position), 0.42 * cell_, "black");
    if (is_wormhole(tile)) {
      const char* colour = wormhole_colours[wormhole_index(tile)];
      circle(at(position), 0.36 * mark_, "white", colour);
      label(at(position), 0.4 * mark_, colour, Sentence(number_of(tile)), "bold");
    }
    if (!is_block(tile)) return;
    // Clockwise from the lower left, as the triangles are numbered. A triangle lacks the corner
    // opposite its right angle.
    std::vector corners{at(position, -0.5, 0.5), at(position, -0.5, -0.5), at(position, 0.5, -0.5),
                        at(position, 0.5, 0.5)};
    if (is_triangle(tile)) corners.erase(corners.begin() + (number_of(tile) + 1) % 4);
    polygon(corners, tile == Tile::square ? "#7b8794" : "#9aa5b1");
  }

  void mark(Position position) {
    const Position inside{std::clamp(position.row, 0, scene_.board.size() - 1),
                          std::clamp(position.column, 0, scene_.board.size() - 1)};
    // The wall is marked where the ball meets it.
    const Point centre =
        at(inside, (position.column - inside.column) / 2.0, (position.row - inside.row) / 2.0);
    circle(centre, 0.6 * mark_, "none", mark_colour);
    circle(centre, 0.6 * mark_ + 2, "none", mark_colour);
  }

  // A ball that is sent back by the rules retraces its way out, so only that is drawn.
  void draw_path() {
    const double width = std::max(1.2, cell_ / 20.0);
    std::vector<Point> way{at(scene_.start->position)};
    // By the middle of its stretch, so that each has one arrow.
    std::set<std::pair<double, double>> arrows;
    for (const reference::Step& step : scene_.trace) {
      if (step.event == Event::rolled && &step != &scene_.trace.back()) continue;
      const Point end = contact(step);
      if (arrows.size() < max_arrows &&
          arrows.emplace(way.back().x + end.x, way.back().y + end.y).second) {
        const double share = way.size() == 1 ? 0.66 : 0.5;
        arrow({way.back().x + share * (end.x - way.back().x),
               way.back().y + share * (end.y - way.back().y)},
              step.arrival, std::max(6.0, 0.22 * cell_), path_colour);
      }
      way.push_back(end);
      if (step.event == Event::teleported) {
        const Position twin = step.after.position;
        const double rim = 0.36 * mark_ / cell_;
        way.back() = towards(step.entered, step.arrival, -rim);
        line(way, path_colour, width);
        line(std::array{way.back(), towards(twin, step.arrival, rim)},
             wormhole_colours[wormhole_index(scene_.board[step.entered])], 1, "2 5");
        way = {towards(twin, step.arrival, rim)};
      }
      if (!scene_.caption && (step.event == Event::hit_wall || step.event == Event::hit_flat_face))
        break;
    }
    line(way, path_colour, width);
  }

  void draw_start_and_end() {
    const Point end = at(scene_.trace.back().entered);
    circle(end, 0.3 * mark_, "none", path_colour);
    circle(at(scene_.start->position), 0.22 * mark_, start_colour);
    arrow(at(scene_.start->position), scene_.start->heading, 0.22 * mark_, "white");
    if (cell_ < 40) return;
    const bool ends_at_start = scene_.trace.back().event == Event::came_home;
    const double clear_of_path = scene_.start->heading == Heading::down ? -0.4 : 0.4;
    label(at(scene_.start->position, 0, clear_of_path), 10, start_colour,
          say(ends_at_start ? "scene.start-and-end" : "scene.start"), "bold");
    // If a faulty ball scores in the black hole, that number takes the place of the word.
    const auto& trace = scene_.trace;
    const int score_before = trace.size() > 1 ? trace[trace.size() - 2].after.score : 0;
    if (trace.back().event == Event::swallowed && trace.back().after.score == score_before)
      label(end, 11, "white", say("scene.end"), "bold");
  }

  // A piece that is hit on the way out and on the way back carries both numbers. On small cells
  // there is room for one, and only where no other number is near.
  void number_hits() {
    struct Badge {
      Point centre;
      std::string text;
    };
    const bool is_roomy = cell_ >= 24;
    std::vector<Badge> badges;
    int score = 0;
    for (const reference::Step& step : scene_.trace) {
      if (std::exchange(score, step.after.score) == step.after.score) continue;
      // On the solid side of a slope, or just behind a flat face.
      const Position in = reference::ahead({0, 0}, step.arrival);
      const Position out = reference::ahead({0, 0}, step.after.heading);
      const double depth = !is_roomy                        ? 7
                           : step.event == Event::hit_slope ? 0.2 * cell_
                                                            : 0.1 * std::min(cell_, 56);
      const Point touch = contact(step);
      const Point centre{touch.x + depth * (in.column - out.column),
                         touch.y + depth * (in.row - out.row)};
      const double reach = is_roomy ? 1 : 15;
      const auto near = std::ranges::find_if(badges, [&](const Badge& badge) {
        return std::abs(badge.centre.x - centre.x) < reach &&
               std::abs(badge.centre.y - centre.y) < reach;
      });
      if (near == badges.end()) {
        badges.push_back({centre, std::to_string(score)});
      } else if (is_roomy) {
        near->text += ',' + std::to_string(score);
      }
    }
    for (const auto& [centre, text] : badges) {
      const double half_width = 3.3 * text.size() + 3;
      svg_ += fmt::format(
          "<rect x=\"{:.1f}\" y=\"{:.1f}\" width=\"{:.1f}\" height=\"14\" rx=\"7\" fill=\"white\" "
          "stroke=\"{}\"/>\n",
          centre.x - half_width, centre.y - 7, 2 * half_width, path_colour);
      label(centre, 10, path_colour, Sentence(text), "bold");
    }
  }

  const Scene& scene_;
  bool has_captions_;
  int size_;
  Position corner_;
  // In pixels: a cell, and the scale of marks that must stay legible on small cells.
  int cell_;
  int mark_;
  int left_;
  std::string svg_;
};

}  // namespace

std::string to_svg(std::span<const Scene> scenes, Captions captions) {
  std::string body;
  int width = 0;
  int height = 0;
  for (const Scene& scene : scenes) {
    Panel panel(scene, captions, width);
    width += panel.width();
    height = std::max(height, panel.height());
    body += std::move(panel).svg();
  }
  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} "
      "{1}\" "
      "font-family=\"sans-serif\" text-anchor=\"middle\">\n"
      "<rect width=\"{0}\" height=\"{1}\" fill=\"white\"/>\n{2}</svg>\n",
      width, height, body);
}

}  // namespace pincheck
