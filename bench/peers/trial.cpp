#include "bench/peers/trial.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "board/legality.hpp"
#include "engine/solver.hpp"

namespace pincheck::bench {
namespace {

// In seconds of processor time. ci/bench-rare takes it off the time to find a hang.
constexpr int patience = 3;

Tile* map_last_board() {
  constexpr int bytes = 1 + judge_max_size * judge_max_size;
  const char* const path = std::getenv("PINCHECK_LAST_BOARD");
  const int file = path != nullptr ? open(path, O_RDWR | O_CREAT, 0600) : -1;
  if (file < 0 || ftruncate(file, bytes) != 0) std::exit(2);
  std::signal(SIGVTALRM, [](int) { std::abort(); });
  return static_cast<Tile*>(mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0));
}

}  // namespace

void try_board(const Board& board) {
  static Tile* const last_board = map_last_board();
  static engine::Solver solver;
  last_board[0] = static_cast<Tile>(board.size());
  std::ranges::copy(board.tiles(), last_board + 1);

  std::vector<std::vector<int>> rows(board.size(), std::vector<int>(board.size()));
  for (int row = 0; row < board.size(); ++row) {
    std::ranges::transform(board.tiles().subspan(row * board.size(), board.size()),
                           rows[row].begin(), number_of);
  }
  const itimerval timer{.it_value = {patience, 0}};
  setitimer(ITIMER_VIRTUAL, &timer, nullptr);
  if (best_score(rows) != solver.best(board).score) std::abort();
}

}  // namespace pincheck::bench
