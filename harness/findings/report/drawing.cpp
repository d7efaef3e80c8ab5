#include "harness/findings/report/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/findings/report/overview.hpp"
#include "reference/geometry.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// Wider boards get one column to a cell instead of three.
constexpr int max_roomy_size = 36;
constexpr std::size_t terminal_columns = 80;
constexpr std::size_t gap_between_boards = 4;

struct Signs {
  // By tile number plus one, up to the square.
  std::array<const char*, 7> tiles;
  std::array<const char*, 4> arrows;
  const char* across;
  const char* upright;
  const char* crossing;
  const char* top_wall;
  const char* side_wall;
  std::array<const char*, 4> corners;
};

constexpr Signs unicode_signs{{"●", "·", "◣", "◤", "◥", "◢", "■"},
                              {"↑", "↓", "←", "→"},
                              "─",
                              "│",
                              "┼",
                              "═",
                              "║",
                              {"╔", "╗", "╚", "╝"}};
constexpr Signs ascii_signs{{"@", ".", "1", "2", "3", "4", "5"},
                            {"^", "v", "<", ">"},
                            "-",
                            "|",
                            "+",
                            "=",
                            "#",
                            {"#", "#", "#", "#"}};

constexpr const char* path_style = "1;31";
constexpr const char* start_style = "1;32";
constexpr const char* mark_style = "1;33";
constexpr const char* faint = "2";
constexpr std::array<const char*, wormhole_numbers> wormhole_styles{"1;34", "1;35", "1;36", "1;33",
                                                                    "1;95"};

class Drawing {
 public:
  Drawing(const Scene& scene, const DrawingStyle& style)
      : scene_(scene),
        style_(style),
        signs_(style.is_ascii ? ascii_signs : unicode_signs),
        size_(scene.view_size(style.max_size)),
        corner_(scene.corner_of_view(size_)),
        crossed_sides_((size_ + 2) * (size_ + 2)) {
    for (const reference::Step& step : scene.trace) {
      const Heading back = reference::opposite(step.arrival);
      mark(step.entered, back);
      mark(reference::ahead(step.entered, back), step.arrival);
    }
  }

  std::string text() const {
    const int label_width = static_cast<int>(std::to_string(corner_.row + size_ - 1).size()) + 2;
    const std::string margin(label_width + 1, ' ');
    std::string text = margin + ' ' + paint(column_numbers(), faint) + '\n';
    text += margin + wall_row(corner_.row - 1, 0) + '\n';
    for (int row = corner_.row; row < corner_.row + size_; ++row) {
      text += paint(fmt::format("{:>{}} ", row, label_width), faint);
      text += wall({row, corner_.column - 1}, signs_.side_wall);
      for (int column = corner_.column; column < corner_.column + size_; ++column)
        text += cell({row, column});
      text += wall({row, corner_.column + size_}, signs_.side_wall) + '\n';
    }
    text += margin + wall_row(corner_.row + size_, 2) + '\n';
    return text;
  }

 private:
  bool is_roomy() const { return size_ <= max_roomy_size; }

  std::optional<int> slot_of(Position position) const {
    const int row = position.row - corner_.row + 1;
    const int column = position.column - corner_.column + 1;
    if (std::min(row, column) < 0 || std::max(row, column) > size_ + 1) return std::nullopt;
    return row * (size_ + 2) + column;
  }

  void mark(Position position, Heading side) {
    if (const std::optional<int> slot = slot_of(position))
      crossed_sides_[*slot] |= 1 << index_of(side);
  }

  bool is_crossed(Position position, Heading side) const {
    return (crossed_sides_[*slot_of(position)] >> index_of(side) & 1) != 0;
  }

  std::string paint(const std::string& text, const char* colour) const {
    return style_.has_colour ? fmt::format("\x1B[{}m{}\x1B[0m", colour, text) : text;
  }

  std::string column_numbers() const {
    const int cell_width = is_roomy() ? 3 : 1;
    const int every = is_roomy() && corner_.column + size_ <= 100 ? 1 : 10;
    std::string numbers;
    for (int offset = 0; offset < size_; offset += every) {
      numbers.resize(offset * cell_width, ' ');
      numbers += fmt::format("{:>{}}", corner_.column + offset, is_roomy() ? 2 : 1);
    }
    return numbers;
  }

  bool is_marked(Position position) const { return std::ranges::count(scene_.marks, position) > 0; }

  // A close-up is open where the board goes on.
  std::string wall(Position position, const char* sign) const {
    if (scene_.board.contains(position)) return " ";
    if (is_marked(position)) return paint("!", mark_style);
    return crossed_sides_[*slot_of(position)] != 0 ? paint("*", path_style) : sign;
  }

  std::string wall_row(int row, int first_corner) const {
    const bool is_wall = row < 0 || row >= scene_.board.size();
    const auto corner = [&](int column, int which) -> std::string {
      const bool is_side = column < 0 || column >= scene_.board.size();
      return is_wall && is_side ? signs_.corners[which] : " ";
    };
    const std::string side = !is_roomy() ? "" : is_wall ? signs_.top_wall : " ";
    std::string text = corner(corner_.column - 1, first_corner);
    for (int column = corner_.column; column < corner_.column + size_; ++column)
      text.append(side).append(wall({row, column}, signs_.top_wall)).append(side);
    return text + corner(corner_.column + size_, first_corner + 1);
  }

  std::string centre(Position position) const {
    const Tile tile = scene_.board[position];
    if (scene_.start && scene_.start->position == position) {
      return paint(signs_.arrows[index_of(scene_.start->heading)], start_style);
    }
    if (is_wormhole(tile)) {
      const bool fits = is_roomy() || tile != Tile::last_wormhole;
      return paint(fits ? std::to_string(number_of(tile)) : "X",
                   wormhole_styles[wormhole_index(tile)]);
    }
    if (tile != Tile::empty) return signs_.tiles[number_of(tile) + 1];
    const bool across = is_crossed(position, Heading::left);
    const bool upright = is_crossed(position, Heading::up);
    if (!across && !upright) return paint(signs_.tiles[1], faint);
    return paint(across && upright ? signs_.crossing
                 : across          ? signs_.across
                                   : signs_.upright,
                 path_style);
  }

  std::string cell(Position position) const {
    if (!is_roomy()) return centre(position);
    const auto flank = [&](Heading side) {
      if (is_marked(position)) return paint(side == Heading::left ? "[" : "]", mark_style);
      return is_crossed(position, side) ? paint(signs_.across, path_style) : " ";
    };
    const bool is_two_wide = scene_.board[position] == Tile::last_wormhole;
    return (is_two_wide ? "" : flank(Heading::left)) + centre(position) + flank(Heading::right);
  }

  const Scene& scene_;
  const DrawingStyle& style_;
  const Signs& signs_;
  int size_;
  Position corner_;
  // For each cell in view and the ring around it, a bit for each side that the ball crosses.
  std::vector<std::uint8_t> crossed_sides_;
};

// Each sign takes one column, and a colour none.
std::size_t columns_of(std::string_view line) {
  std::size_t columns = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '\x1B') {
      at = line.find('m', at);
    } else if ((line[at] & 0xC0) != 0x80) {
      ++columns;
    }
  }
  return columns;
}

std::size_t width_of(const std::string& drawing) {
  std::size_t width = 0;
  for (const std::string_view line : lines_of(drawing)) width = std::max(width, columns_of(line));
  return width;
}

std::string side_by_side(const std::string& left, const std::string& right) {
  std::vector<std::string_view> lefts = lines_of(left);
  std::vector<std::string_view> rights = lines_of(right);
  lefts.resize(std::max(lefts.size(), rights.size()));
  rights.resize(lefts.size());
  const std::size_t width = width_of(left) + gap_between_boards;
  std::string text;
  for (std::size_t index = 0; index < lefts.size(); ++index) {
    const std::string gap(width - columns_of(lefts[index]), ' ');
    text += fmt::format("{}{}{}\n", lefts[index], gap, rights[index]);
  }
  return text;
}

std::string without_trailing_spaces(const std::string& drawing) {
  std::string text;
  for (const std::string_view line : lines_of(drawing))
    text.append(line.substr(0, line.find_last_not_of(' ') + 1)).append("\n");
  return text;
}

}  // namespace

std::string draw(std::span<const Scene> scenes, const DrawingStyle& style) {
  if (scenes.size() == 1) return draw(scenes[0], style);
  std::vector<std::string> rows;
  for (const Scene& scene : scenes) {
    const std::string drawing = "    " + scene.title.english() + '\n' + draw(scene, style);
    if (!rows.empty() &&
        width_of(rows.back()) + gap_between_boards + width_of(drawing) <= terminal_columns) {
      rows.back() = side_by_side(rows.back(), drawing);
    } else {
      rows.push_back(drawing);
    }
  }
  return without_trailing_spaces(joined(rows, ""));
}

std::string draw(const Scene& scene, const DrawingStyle& style) {
  if (!scene.centre && scene.board.size() > style.max_size) return overview_of(scene, style);
  return without_trailing_spaces(Drawing(scene, style).text());
}

std::string legend(const DrawingStyle& style) {
  return style.is_ascii
             ? "^v<> start, 1-5 blocks, 6-10 wormholes, @ black hole, * wall hit; (row, column) "
               "from 0"
             : "arrow: start, ◣◤◥◢■ blocks 1-5, 6-10 wormholes, ● black hole, * wall hit; (row, "
               "column) from 0";
}

}  // namespace pincheck
