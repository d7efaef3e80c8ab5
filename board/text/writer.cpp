#include "board/text/writer.hpp"

namespace pincheck {

void append_case(std::string& text, const Board& board) {
  text += std::to_string(board.size());
  text += '\n';
  int column = 0;
  for (const Tile tile : board.tiles()) {
    if (tile == Tile::black_hole) {
      text += "-1";
    } else if (tile == Tile::last_wormhole) {
      text += "10";
    } else {
      text += static_cast<char>('0' + number_of(tile));
    }
    if (++column == board.size()) column = 0;
    text += column == 0 ? '\n' : ' ';
  }
}

std::string to_text(std::span<const Board> cases) {
  std::string text = std::to_string(cases.size()) + '\n';
  for (const Board& board : cases) append_case(text, board);
  return text;
}

std::string answer_line(long long case_number, long long answer) {
  return '#' + std::to_string(case_number) + ' ' + std::to_string(answer) + '\n';
}

}  // namespace pincheck
