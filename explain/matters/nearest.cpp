#include "explain/matters/nearest.hpp"

#include <algorithm>

#include "harness/generators/games/tracks.hpp"
#include "reference/geometry.hpp"

namespace pincheck {
namespace {

// Of more, only the last are changed.
constexpr std::size_t max_changed_pieces = 8;
constexpr std::size_t max_changed_cases = 2;
// On a larger board, the hits of the longest track stand for the answer.
constexpr int max_size_to_play = 24;
// They are tried so many at a time.
constexpr std::size_t handful = 8;

// A case or a row more or less counts as two cells.
constexpr int cells_for_a_size = 2;
// Or N, on a larger board.
constexpr int max_near_distance = 6;
// Tracks that differ by fewer steps are as good as equally long.
constexpr int long_way = 50;

int distance_between(const Input& one, const Input& other) {
  int distance = cells_for_a_size * static_cast<int>(std::abs(std::ssize(one) - std::ssize(other)));
  for (auto mine = one.rbegin(), theirs = other.rbegin();
       mine != one.rend() && theirs != other.rend(); ++mine, ++theirs) {
    if (mine->size() == theirs->size()) {
      distance += static_cast<int>(differences(*mine, *theirs).size());
    } else {
      // Any more, and it is another figure.
      const bool is_near = mine->size() == theirs->size() + 1;
      distance += is_near ? cells_for_a_size : mine->cell_count();
    }
  }
  return distance;
}

// Each with one piece moved by a cell, replaced or removed; or with a pair renumbered.
std::vector<Grid> small_changes_to(const Grid& grid) {
  std::vector<Grid> changed;
  const std::vector<Position> pieces = piece_positions(grid);
  for (const Position piece : std::span(pieces).last(std::min(pieces.size(), max_changed_pieces))) {
    for (const Heading heading : all_headings) {
      const Position next = reference::ahead(piece, heading);
      if (!grid.contains(next) || grid[next] != Tile::empty) continue;
      Grid& moved = changed.emplace_back(grid);
      std::swap(moved[piece], moved[next]);
    }
    changed.emplace_back(grid)[piece] = Tile::empty;
    if (is_wormhole(grid[piece])) {
      const Tile other = wormhole(wormhole_index(grid[piece]) == 0 ? 1 : 0);
      changed.push_back(with_tiles_swapped(grid, grid[piece], other));
    } else {
      for (const Tile tile : lone_pieces) changed.emplace_back(grid)[piece] = tile;
    }
  }
  if (pieces.empty()) {
    for (const Position corner : {Position{0, 0}, Position{grid.size() - 1, grid.size() - 1}})
      changed.emplace_back(grid)[corner] = Tile::square;
  }
  return changed;
}

std::vector<Input> neighbours_of(const Input& input) {
  std::vector<Input> neighbours;
  for (std::size_t index = input.size() - std::min(input.size(), max_changed_cases);
       index < input.size(); ++index) {
    for (Grid& grid : small_changes_to(input[index].grid()))
      neighbours.emplace_back(input)[index] = without_lone_wormholes(std::move(grid));
  }
  if (input.size() > 1) neighbours.emplace_back(input.begin() + 1, input.end());
  return neighbours;
}

}  // namespace

Input nearest_passing(Experiments& experiments, const Finding& finding) {
  const Input& failing = finding.input;
  const bool has_neighbours = !experiments.is_spent() && failing.back().size() <= judge_max_size;
  std::vector<Input> candidates = has_neighbours ? neighbours_of(failing) : std::vector<Input>{};
  for (const auto& [input, has_failed] : experiments.results()) {
    if (!has_failed) candidates.push_back(input);
  }
  // Taking any piece from a minimized board makes it pass. A change that keeps the answer says
  // more.
  std::vector<std::pair<std::array<int, 4>, Input*>> ranked;
  const Tracks tracks = tracks_of(failing.back());
  const int answer = finding.answers.back().score;
  for (Input& candidate : candidates) {
    const int distance = distance_between(failing, candidate);
    if (distance == 0 || distance > std::max(max_near_distance, failing.back().size())) continue;
    const Board& board = candidate.back();
    const Tracks its = tracks_of(board);
    const int score_lost = board.size() <= max_size_to_play
                               ? experiments.best_on(board).score - answer
                               : its.most_hits - tracks.most_hits;
    const std::array rank{std::abs(score_lost),
                          std::abs(its.most_steps - tracks.most_steps) / long_way,
                          std::abs(board.piece_count() - failing.back().piece_count()), distance};
    ranked.emplace_back(rank, &candidate);
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
  for (std::size_t first = 0; first < ranked.size(); first += handful) {
    std::vector<Input> some;
    for (std::size_t at = first; at < std::min(first + handful, ranked.size()); ++at)
      some.push_back(*ranked[at].second);
    experiments.anticipate(some);
    for (const Input& input : some) {
      if (experiments.run(input) == Tried::passes) return input;
    }
  }
  return {};
}

}  // namespace pincheck
