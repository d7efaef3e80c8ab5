#include "harness/generators/files.hpp"

#include <algorithm>

#include "board/text/writer.hpp"
#include "harness/generators/bold_edits.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/games/order.hpp"
#include "harness/generators/games/tour.hpp"
#include "harness/generators/shapes.hpp"

namespace pincheck {
namespace {

// Its answer costs nothing. Each black hole makes its text a byte longer.
Board filler(int size, std::size_t black_holes = 0) {
  Grid grid(size, Tile::square);
  grid.tiles().back() = Tile::empty;
  std::ranges::fill(grid.tiles().first(black_holes), Tile::black_hole);
  return Board(std::move(grid));
}

std::size_t bytes_of_a_filler(int size) {
  return std::to_string(size).size() + 1 + size * (2 * size + 1);
}

// Exactly that many bytes of cases, and at least nine of them. Empty if that did not work out.
Input fillers_of(std::size_t bytes, Random& random) {
  constexpr int small_ones = 6;
  constexpr int max_tries = 100'000;
  Input cases;
  const auto add = [&](int size, std::size_t black_holes) {
    cases.push_back(filler(size, black_holes));
    bytes -= bytes_of_a_filler(size) + black_holes;
  };
  if (bytes < (small_ones + 3) * bytes_of_a_filler(judge_min_size)) return {};
  for (int count = 0; count < small_ones; ++count) add(judge_min_size, 0);
  while (bytes > 2 * bytes_of_a_filler(judge_max_size)) add(judge_max_size, 0);
  int largest = judge_max_size;
  while (bytes_of_a_filler(largest) > bytes) --largest;
  for (int tries = 0; tries < max_tries; ++tries) {
    std::array<int, 3> sizes{};
    std::size_t sum = 0;
    for (int& size : sizes)
      sum += bytes_of_a_filler(size = random.between(judge_min_size, largest));
    if (sum > bytes || bytes - sum > sizes.size() * judge_max_black_holes) continue;
    std::size_t missing = bytes - sum;
    for (const int size : sizes) {
      const std::size_t black_holes = std::min<std::size_t>(missing, judge_max_black_holes);
      add(size, black_holes);
      missing -= black_holes;
    }
    return cases;
  }
  return {};
}

// Every token of two characters that it may have. They replace squares, which an isolated game
// hardly touches.
Board with_the_longest_text(const Board& board, Random& random) {
  Grid grid = board.grid();
  std::vector<Position> squares = positions_of(grid, Tile::square);
  random.shuffle(squares);
  for (const auto& [tile, most] :
       {std::pair{Tile::last_wormhole, 2}, {Tile::black_hole, judge_max_black_holes}}) {
    for (int count = board.count(tile); count < most; ++count, squares.pop_back())
      grid[squares.back()] = tile;
  }
  return Board(std::move(grid));
}

}  // namespace

Input full_file_like(const Board& board, Random& random) {
  const bool turns = random.percent(50);
  const int strangers_percent = random.pick({0, 0, 15});
  Input cases{board};
  while (cases.size() < judge_case_count) {
    Grid grid = turns ? random.pick(all_symmetries)(board.grid()) : board.grid();
    // Two corners keep a cache from knowing it, and cut hardly any track.
    grid.tiles().front() = random.pick(all_blocks);
    if (random.percent(50)) grid.tiles().back() = random.pick(all_blocks);
    cases.push_back(random.percent(strangers_percent) ? shapes::uniform(random, board.size())
                                                      : made_legal(std::move(grid), random));
  }
  return cases;
}

Input file_with_the_longest_answers(Random& random) {
  constexpr int least_of_five_digits = 10'001;
  constexpr int size = 76;
  Input cases;
  while (cases.size() < judge_case_count) {
    const int score = least_of_five_digits + 2 * random.below(judge_case_count);
    cases.push_back(built_to({.size = size, .score = score}, random).value().board);
  }
  return cases;
}

Input longest_file(Random& random) {
  Input cases;
  while (cases.size() < judge_case_count) {
    for (const Board& board : with_each_wall_and_corner(random, judge_max_size)) {
      // A reader that loses the end of the file must get the last answer wrong.
      const bool fits = cases.size() + 1 < judge_case_count ||
                        (cases.size() < judge_case_count && is_triangle(board.tiles().back()));
      if (fits) cases.push_back(with_the_longest_text(board, random));
    }
  }
  return cases;
}

Input file_cut_at(std::size_t bytes, std::string_view cut, Random& random) {
  // Its N is the only 12 in its text, and its game passes each wormhole.
  constexpr int size = 12;
  const Order order{size, random.between(4, 12), Finish::black_hole, wormhole_numbers};
  std::optional<Game> game;
  while (!game) game = built_to(order, random);
  const Board& board = game->board;
  std::string text = "\n";
  append_case(text, board);
  std::vector<std::size_t> offsets;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    if (text.compare(at, 2, cut) == 0) offsets.push_back(at);
  }
  if (cut == "-1") {
    // Of the black holes, only the one that ends the game is sure to bear on the answer.
    const std::vector<Position> holes = positions_of(board.grid(), Tile::black_hole);
    offsets = {
        offsets[std::ranges::find(holes, walk_of(*game).visits.back().cell) - holes.begin()]};
  }
  if (offsets.empty() && !cut.empty()) return file_cut_at(bytes, cut, random);
  // With ten cases or more, the line of T has three bytes.
  const std::size_t own_bytes = 3 + (offsets.empty() ? text.size() - 1 : random.pick(offsets));
  Input cases = fillers_of(bytes - std::min(bytes, own_bytes), random);
  if (cases.empty() || cases.size() + 2 > judge_case_count) return {};
  cases.push_back(board);
  if (!cut.empty()) cases.push_back(shapes::path(random, size));
  return cases;
}

}  // namespace pincheck
