#include "fuzz/target/mutator.hpp"

#include <algorithm>

#include "harness/generators/canvas.hpp"
#include "harness/generators/edits.hpp"
#include "harness/generators/games/game_edits.hpp"
#include "harness/generators/games/isolation.hpp"
#include "harness/generators/random_edits.hpp"

namespace pincheck::fuzz {
namespace {

constexpr int max_cheap_size = 12;

// A large board costs a hundred small ones, so most edits go to a small part of it instead.
void mostly_crop(Board& board, Random& random) {
  if (board.size() <= max_cheap_size || random.below(board.size() * board.size()) < 30) return;
  const int size = random.between(3, 8);
  board = without_lone_wormholes(
      window(board.grid(), any_position(random, board.size() - size + 1), size));
}

}  // namespace

Input Mutator::mutate(Input cases, Random& random, std::span<const int> constants) {
  const int roll = random.below(100);
  if (roll < 8) {
    if (!fresh_) fresh_.emplace(subject_, max_size_, random.bits());
    if (Input fresh = fresh_->next(random); !fresh.empty()) return fresh;
  } else if (roll < 12 && !constants.empty() && max_size_ >= judge_min_size) {
    return {with_a_constant(cases.back(), random, constants)};
  }
  if (cases.size() > 1 && random.percent(10)) {
    random.shuffle(cases);
    cases.pop_back();
  }
  for (Board& board : cases) mostly_crop(board, random);
  Board& board = cases[random.below(cases.size())];
  if (roll < 30 && !board.is_full()) {
    board = with_a_game_edited(board, random);
    return cases;
  }
  do {
    Board edited = with_any_edit(board, random);
    if (edited.size() <= std::max(max_size_, board.size())) board = std::move(edited);
  } while (random.percent(40));
  return cases;
}

// The input is in the corpus for something new that it did, so it serves as the model.
Board Mutator::with_a_constant(const Board& model, Random& random, std::span<const int> constants) {
  if (!explorer_)
    explorer_.emplace(SizeRange{judge_min_size, std::min(judge_max_size, max_size_)}, random);
  if (model.is_full()) return explorer_->next_with_one_of(constants);
  const Game game = some_good_game(model, random);
  return explorer_->next_with_one_of(constants, &game);
}

Board Mutator::with_a_game_edited(const Board& board, Random& random) const {
  const Game game = edited(isolated(some_good_game(board, random)), random);
  const int size = std::clamp(board.size() + random.pick({-1, 0, 0, 0, 0, 1, 2}), 1, max_size_);
  const std::optional<Game> there =
      placed(game, size, random.pick({Spacing::kept, Spacing::spread}), random);
  return there ? there->board : board;
}

// Runs one after the other, or splices a rectangle of one into the other.
Input cross_over(Input cases, const Input& other, Random& random) {
  Board donor = random.pick(other);
  mostly_crop(donor, random);
  for (Board& board : cases) mostly_crop(board, random);
  if (random.percent(20)) return {donor, cases.back()};

  Grid grid = cases.back().grid();
  const Position from = any_position(random, donor.size());
  const Position to = any_position(random, grid.size());
  for (int row = 0; from.row + row < donor.size() && to.row + row < grid.size(); ++row) {
    for (int column = 0; from.column + column < donor.size() && to.column + column < grid.size();
         ++column) {
      grid[{to.row + row, to.column + column}] = donor[{from.row + row, from.column + column}];
    }
  }
  cases.back() = without_lone_wormholes(std::move(grid));
  return cases;
}

}  // namespace pincheck::fuzz
