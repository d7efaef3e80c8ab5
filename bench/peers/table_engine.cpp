// Makes an ordinary solution of the table engine, for its mutants to be subjects.
#include <cstdio>

#include "bench/peers/trial.hpp"
#include "engine/solver.hpp"

int best_score(const std::vector<std::vector<int>>& board) {
  static pincheck::engine::Solver solver;
  std::vector<pincheck::Tile> tiles;
  for (const std::vector<int>& row : board) {
    for (const int number : row) tiles.push_back(pincheck::tile_numbered(number));
  }
  return solver.best(pincheck::Board({static_cast<int>(board.size()), std::move(tiles)})).score;
}

// NOLINTNEXTLINE(bugprone-exception-escape): a mutant that throws is to crash.
int main() {
  const auto read = [] {
    int number = 0;
    return std::scanf("%d", &number) == 1 ? number : 0;
  };
  for (int count = read(), index = 1; index <= count; ++index) {
    const int size = read();
    std::vector<std::vector<int>> board(size, std::vector<int>(size));
    for (std::vector<int>& row : board) {
      for (int& number : row) number = read();
    }
    std::printf("#%d %d\n", index, best_score(board));
  }
}
