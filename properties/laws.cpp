#include "properties/laws.hpp"

#include <algorithm>
#include <array>

#include "properties/edits.hpp"

namespace pincheck {
namespace {

std::optional<Failure> require(Start start, Outcome demanded, Outcome actual) {
  if (demanded.score == actual.score && demanded.ending == actual.ending) return std::nullopt;
  return Failure{.start = start,
                 .expected = Result{demanded.score, demanded.ending},
                 .actual = Result{actual.score, actual.ending}};
}

// Every game must go the same way from its image on the changed board.
template <typename Image>
std::optional<Failure> require_same_games(const Subject& subject, const Board& board,
                                          const Outcomes& outcomes, Grid changed, Image image_of) {
  const std::unique_ptr<Session> session = subject.open();
  const Outcomes& after = *session->answer(Board(std::move(changed)), View::every_start).outcomes;
  for (const Start start : reference::all_starts(board)) {
    if (auto failure = require(start, outcomes[start], after[image_of(start)])) return failure;
  }
  return std::nullopt;
}

// A quarter turn and a mirror generate all eight symmetries.
template <bool mirrored>
std::optional<Failure> symmetry(const Subject& subject, const Board& board,
                                const Outcomes& outcomes) {
  const Symmetry move{.mirrored = mirrored, .quarter_turns = mirrored ? 0 : 1};
  return require_same_games(subject, board, outcomes, move(board.grid()),
                            [&](Start start) { return move(start, board.size()); });
}

std::optional<Failure> renumbering(const Subject& subject, const Board& board,
                                   const Outcomes& outcomes) {
  Grid grid = board.grid();
  for (Tile& tile : grid.tiles()) {
    if (is_wormhole(tile)) tile = wormhole((wormhole_index(tile) + 1) % wormhole_numbers);
  }
  return require_same_games(subject, board, outcomes, grid, [](Start start) { return start; });
}

std::optional<Failure> framing(const Subject& subject, const Board& board,
                               const Outcomes& outcomes) {
  const Grid framed = window(board.grid(), {-1, -1}, board.size() + 2, Tile::square);
  return require_same_games(subject, board, outcomes, framed, [](Start start) {
    return Start{{start.position.row + 1, start.position.column + 1}, start.heading};
  });
}

std::optional<Failure> stretching(const Subject& subject, const Board& board,
                                  const Outcomes& outcomes) {
  // Any crossing will do, but a replay must pick the same one.
  const int places = board.size() + 1;
  const Position crossing{board.piece_count() % places, board.count(Tile::empty) / 2 % places};
  return require_same_games(subject, board, outcomes, with_cross_inserted(board.grid(), crossing),
                            [&](Start start) {
                              if (start.position.row >= crossing.row) ++start.position.row;
                              if (start.position.column >= crossing.column) ++start.position.column;
                              return start;
                            });
}

// How a game goes up to its first flat hit or its end.
struct Opening {
  int hits = 0;
  bool meets_flat_face = false;
  // If it gets home before that: the heading that plays the same game backwards.
  std::optional<Heading> way_back;
};

// The last two laws speak of a game's course, which outcomes do not show. So that they lean on
// neither engine, this follows the ball in a third way: as a vector, reflected in each slope.
Opening scout(const Board& board, Start start) {
  constexpr std::array<Position, 4> vectors{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
  constexpr std::array<Position, 4> slope_normals{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
  Position at = start.position;
  Position velocity = vectors[index_of(start.heading)];
  for (int hits = 0;;) {
    at = {at.row + velocity.row, at.column + velocity.column};
    if (at == start.position) {
      const auto* back = std::ranges::find(vectors, Position{-velocity.row, -velocity.column});
      return {.hits = hits, .way_back = all_headings[back - vectors.begin()]};
    }
    const Tile tile = board.contains(at) ? board[at] : Tile::square;
    if (tile == Tile::black_hole) return {.hits = hits};
    if (is_wormhole(tile)) {
      const std::vector<Position> pair = positions_of(board.grid(), tile);
      at = pair[0] == at ? pair[1] : pair[0];
    } else if (is_block(tile)) {
      const Position normal = is_triangle(tile) ? slope_normals[number_of(tile) - 1] : velocity;
      const bool from_behind = velocity.row * normal.row + velocity.column * normal.column > 0;
      if (from_behind) return {.hits = hits, .meets_flat_face = true};
      velocity = {velocity.row + normal.row, velocity.column + normal.column};
      ++hits;
    }
  }
}

std::optional<Failure> retracing(const Subject&, const Board& board, const Outcomes& outcomes) {
  for (const Start start : reference::all_starts(board)) {
    const Opening opening = scout(board, start);
    if (!opening.meets_flat_face) continue;
    const Outcome demanded{.score = 2 * opening.hits + 1, .ending = Ending::at_start};
    if (auto failure = require(start, demanded, outcomes[start])) return failure;
  }
  return std::nullopt;
}

// A game with a flat hit is its own reverse, so only the others can break this.
std::optional<Failure> reversal(const Subject&, const Board& board, const Outcomes& outcomes) {
  for (const Start start : reference::all_starts(board)) {
    const std::optional<Heading> way_back = scout(board, start).way_back;
    if (!way_back) continue;
    if (auto failure = require(start, outcomes[start], outcomes[{start.position, *way_back}])) {
      return failure;
    }
  }
  return std::nullopt;
}

constexpr std::array<Law, 7> laws{{
    {"rotation", "rotating the board changes no game", symmetry<false>},
    {"mirroring", "mirroring the board changes no game", symmetry<true>},
    {"renumbering", "renumbering the wormholes changes no game", renumbering},
    {"framing", "a frame of square blocks changes no game", framing},
    {"stretching", "inserting an empty row and column changes no game", stretching},
    {"retracing", "a first flat hit after k hits scores 2k+1 and ends at the start", retracing},
    {"reversal", "a game that ends at its start scores the same played backwards", reversal},
}};

}  // namespace

std::span<const Law> all_laws() { return laws; }

std::optional<Failure> Lawfulness::run(const Input& input) {
  for (std::size_t index = 0; index < input.size(); ++index) {
    if (auto failure = catching_breakdowns([&] { return run_case(input[index]); })) {
      failure->case_index = index;
      return failure;
    }
  }
  return std::nullopt;
}

std::optional<Failure> Lawfulness::run_case(const Board& board) const {
  const std::unique_ptr<Session> session = subject_.open();
  const Outcomes* outcomes = session->answer(board, View::every_start).outcomes;
  if (outcomes == nullptr) return std::nullopt;
  for (const Law& law : laws_) {
    if (std::optional<Failure> failure = law.test(subject_, board, *outcomes)) {
      failure->kind = FailureKind::broken_law;
      failure->site = law.name;
      failure->detail = "breaks the law that " + std::string(law.statement);
      return failure;
    }
  }
  return std::nullopt;
}

}  // namespace pincheck
