#include "board/text/writer.hpp"

#include <algorithm>

namespace pincheck {
namespace {

void append_number(std::string& text, std::size_t number, Padding padding) {
  text.append(padding.before, ' ').append(std::to_string(number)).append(padding.after, ' ');
  text += '\n';
}

void append_row(std::string& text, std::span<const Tile> row, Padding padding) {
  text.append(padding.before, ' ');
  for (const Tile tile : row) {
    if (tile == Tile::black_hole) {
      text += "-1";
    } else if (tile == Tile::last_wormhole) {
      text += "10";
    } else {
      text += static_cast<char>('0' + number_of(tile));
    }
    text += ' ';
  }
  text.resize(text.size() - 1 + padding.after, ' ');
  text += '\n';
}

std::string_view take_line(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

}  // namespace

void append_case(std::string& text, const Board& board, const Layout& layout) {
  const std::size_t size = board.size();
  append_number(text, size, layout.size);
  for (std::size_t row = 0; row < size; ++row)
    append_row(text, board.tiles().subspan(row * size, size), layout.row);
}

std::string to_text(std::span<const Board> cases, const Layout& layout) {
  std::string text;
  append_number(text, cases.size(), layout.count);
  for (const Board& board : cases) append_case(text, board, layout);
  return text;
}

Layout layout_of(std::string_view text, std::span<const Board> cases) {
  const std::string unpadded = to_text(cases, {.row = {}});
  std::string_view expected = unpadded;
  Layout layout;
  const auto read_line = [&](Padding Layout::*kind) {
    const std::string_view line = take_line(text);
    const std::size_t first = line.find_first_not_of(' ');
    if (first == std::string_view::npos) return false;
    const std::size_t end = line.find_last_not_of(' ') + 1;
    Padding& padding = layout.*kind;
    const std::size_t after = line.size() - end;
    const std::size_t usual = (Layout().*kind).after;
    padding.before = std::max(padding.before, first);
    if (after != usual && (padding.after == usual || after > padding.after)) padding.after = after;
    return line.substr(first, end - first) == take_line(expected);
  };
  bool fits = read_line(&Layout::count);
  for (const Board& board : cases) {
    fits = fits && read_line(&Layout::size);
    for (int row = 0; row < board.size(); ++row) fits = fits && read_line(&Layout::row);
  }
  return fits ? layout : Layout{};
}

std::string answer_line(long long case_number, long long answer) {
  return '#' + std::to_string(case_number) + ' ' + std::to_string(answer) + '\n';
}

}  // namespace pincheck
