#include "harness/generators/files.hpp"

#include <algorithm>

#include "board/text/writer.hpp"
#include "harness/generators/bold_edits.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/games/order.hpp"
#include "harness/generators/random_edits.hpp"
#include "harness/generators/shapes.hpp"

namespace pincheck {
namespace {

// The numbers are moved, but no triangle is turned with them.
Grid numbers_moved(const Grid& grid, Symmetry symmetry) {
  Grid image = grid;
  for (int cell = 0; cell < grid.cell_count(); ++cell)
    image[symmetry(Start{grid.position_of(cell)}, grid.size()).position] = grid.tiles()[cell];
  return image;
}

// The same numbers in the same order, in rows of another length.
Grid reflowed(const Grid& grid, int size) {
  std::vector<Tile> tiles(grid.tiles().begin(), grid.tiles().end());
  tiles.resize(size * size, Tile::empty);
  return {size, std::move(tiles)};
}

Grid any_relative(const Board& board, Random& random) {
  const Grid& grid = board.grid();
  const int other_size = board.size() + random.pick({-1, 1});
  switch (random.below(12)) {
    case 0: return numbers_moved(grid, random.pick(all_symmetries));
    case 1: return window(grid, {0, 0}, other_size, random.pick({Tile::empty, Tile::square}));
    case 2: return reflowed(grid, other_size);
    case 3: {
      const Tile one = tile_numbered(random.between(-1, number_of(Tile::last_wormhole)));
      return with_tiles_swapped(grid, one, random.pick(lone_pieces));
    }
    case 4:
    case 5:
    case 6: return with_a_good_game_changed(board, random).grid();
    default: return with_any_edit(board, random).grid();
  }
}

Board relative_of(const Board& board, Random& random) {
  const Board relative = made_legal(any_relative(board, random), random);
  return is_judge_legal(relative) ? relative : board;
}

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

}  // namespace

Input near_relatives(Random& random, SizeRange sizes) {
  constexpr int relatives = 5;
  const char* family =
      sizes.high > 20 ? "isolated" : random.pick({"path", "wormholes", "limits", "dense"});
  const int size = random.percent(10) ? sizes.high
                                      : std::min({random.between(sizes.low, sizes.high),
                                                  random.between(sizes.low, sizes.high)});
  Input cases = generate({sizes}, family_named(family), size, random);
  for (int count = 0; count < relatives; ++count)
    cases.push_back(relative_of(random.percent(70) ? cases.back() : cases.front(), random));
  // A cache may keep it across the others, or keep only a part of what goes with it.
  if (random.percent(30)) cases.push_back(cases.front());
  return cases;
}

Input full_file_like(const Board& board, Random& random) {
  const bool turns = random.percent(50);
  Input cases{board};
  while (cases.size() < judge_case_count) {
    const Board image = turns ? Board(random.pick(all_symmetries)(board.grid())) : board;
    cases.push_back(with_a_good_game_changed(image, random));
  }
  return cases;
}

Input wordiest_file(int size, Random& random) {
  constexpr int least_score_of_five_digits = 10'001;
  Input cases;
  while (cases.size() < judge_case_count) {
    const int score = least_score_of_five_digits + 2 * random.below(judge_case_count);
    const std::optional<Game> game = built_to({.size = size, .score = score}, random);
    Grid grid = game.value().board.grid();
    // The game touches no square but its last, and the odds are against that one.
    std::vector<Position> squares = positions_of(grid, Tile::square);
    random.shuffle(squares);
    for (int end = 0; end < 2; ++end) grid[squares[end]] = Tile::last_wormhole;
    for (int holes = game->board.count(Tile::black_hole); holes < judge_max_black_holes; ++holes)
      grid[squares[2 + holes]] = Tile::black_hole;
    cases.emplace_back(std::move(grid));
  }
  return cases;
}

Input file_cut_at(std::size_t bytes, std::string_view cut, Random& random) {
  // Its N is the only 12 in its text, and its game meets most of its pieces.
  constexpr int size = 12;
  const Board board = shapes::grand_tour(random, size);
  std::string text = "\n";
  append_case(text, board);
  std::vector<std::size_t> offsets;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    if (text.compare(at, 2, cut) == 0) offsets.push_back(at);
  }
  // With ten cases or more, the line of T has three bytes.
  const std::size_t own_bytes = 3 + (offsets.empty() ? text.size() - 1 : random.pick(offsets));
  Input cases = fillers_of(bytes - std::min(bytes, own_bytes), random);
  if (cases.empty() || cases.size() + 2 > judge_case_count) return {};
  cases.push_back(board);
  if (!cut.empty()) cases.push_back(shapes::path(random, size));
  return cases;
}

}  // namespace pincheck
