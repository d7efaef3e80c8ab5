#include "bench/peers/trial.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdint>
#include <cstdlib>

#include "board/legality.hpp"
#include "engine/solver.hpp"

namespace pincheck::bench {
namespace {

// In seconds of processor time. bench/rare takes it off the time to find a hang.
constexpr int patience = 3;

// It is mapped to a file, so that bench/rare can read it after a crash.
struct LastBoard {
  bool has_timed_out;
  std::int8_t size;
  std::array<Tile, judge_max_size * judge_max_size> tiles;
};

LastBoard* last_board = nullptr;

void time_out(int) {
  last_board->has_timed_out = true;
  std::abort();
}

LastBoard* map_last_board() {
  constexpr int bytes = sizeof(LastBoard);
  const char* const path = std::getenv("PINCHECK_LAST_BOARD");
  const int file = path != nullptr ? open(path, O_RDWR | O_CREAT, 0600) : -1;
  if (file < 0 || ftruncate(file, bytes) != 0) std::exit(2);
  std::signal(SIGVTALRM, time_out);
  return static_cast<LastBoard*>(mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0));
}

}  // namespace

void try_board(const Board& board) {
  static engine::Solver solver;
  if (last_board == nullptr) last_board = map_last_board();
  last_board->has_timed_out = false;
  last_board->size = static_cast<std::int8_t>(board.size());
  std::ranges::copy(board.tiles(), last_board->tiles.begin());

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
