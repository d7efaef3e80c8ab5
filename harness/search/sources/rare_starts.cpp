#include "harness/search/sources/source.hpp"

#include <map>

#include "board/legality.hpp"
#include "harness/generators/games/walk.hpp"
#include "harness/generators/shapes.hpp"
#include "reference/geometry.hpp"

namespace pincheck {
namespace {

// The rarest kinds turn up once in some 3,000 boards.
constexpr int boards_given = 400;
constexpr int candidates_for_each = 80;

enum class Neighbour { empty, wall, piece };

// What lies ahead, what lies behind, and how many of the two sides are empty.
using Kind = std::tuple<Neighbour, Neighbour, int>;

Kind kind_of(const Board& board, Start start) {
  const auto towards = [&](Heading heading) {
    const Position cell = reference::ahead(start.position, heading);
    if (!board.contains(cell)) return Neighbour::wall;
    return board[cell] == Tile::empty ? Neighbour::empty : Neighbour::piece;
  };
  const Heading back = reference::opposite(start.heading);
  int open_sides = 0;
  for (const Heading side : all_headings)
    open_sides +=
        side != start.heading && side != back && towards(side) == Neighbour::empty ? 1 : 0;
  return {towards(start.heading), towards(back), open_sides};
}

// Nothing if they differ.
std::optional<Kind> kind_of_the_best_starts(const Board& board) {
  std::optional<Kind> kind;
  for (const Start start : best_starts(board)) {
    if (kind && kind != kind_of(board, start)) return std::nullopt;
    kind = kind_of(board, start);
  }
  return kind;
}

}  // namespace

Draw boards_with_rare_best_starts(Random random) {
  return [random, given = std::map<Kind, int>(), left = boards_given]() mutable -> Input {
    if (left == 0) return {};
    --left;
    Input rarest;
    int* least = nullptr;
    for (int count = 0; count < candidates_for_each || rarest.empty(); ++count) {
      const auto shape = random.pick({shapes::path, shapes::path, shapes::tracks, shapes::hemmed});
      Board board = shape(random, random.between(judge_min_size, 8));
      const std::optional<Kind> kind = kind_of_the_best_starts(board);
      if (!kind || (least != nullptr && given[*kind] >= *least)) continue;
      least = &given[*kind];
      rarest = {std::move(board)};
    }
    ++*least;
    return rarest;
  };
}

}  // namespace pincheck
