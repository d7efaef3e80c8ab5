// expect: endless-loop
// The hits of a game go into a hash table of 128 slots, whose probing never ends once it is full.
#include <algorithm>
#include <iostream>
#include <vector>

namespace {

enum { kUp, kDown, kLeft, kRight };

int turn(int block, int d) {
  switch (block) {
    case 1: return d == kDown ? kRight : d == kLeft ? kUp : d ^ 1;
    case 2: return d == kUp ? kRight : d == kLeft ? kDown : d ^ 1;
    case 3: return d == kUp ? kLeft : d == kRight ? kDown : d ^ 1;
    case 4: return d == kDown ? kLeft : d == kRight ? kUp : d ^ 1;
    default: return d ^ 1;
  }
}

const int kSlots = 128;

}  // namespace

int best_score(const std::vector<std::vector<int>>& board) {
  const int n = board.size(), w = n + 2;
  const int step[4] = {-w, w, -1, 1};
  std::vector<signed char> g(w * w, 5);
  for (int r = 0; r < n; ++r) std::copy(board[r].begin(), board[r].end(), &g[(r + 1) * w + 1]);
  int both[11] = {};  // The two ends of each wormhole, xored.
  for (int p = 0; p < w * w; ++p)
    if (g[p] > 5) both[g[p]] ^= p;
  std::vector<int> key(kSlots), owner(kSlots);
  int game = 0;
  // False if this game has been in the state before.
  auto remember = [&](int state) {
    unsigned i = state * 2654435761u >> 25;
    for (; owner[i] == game; i = (i + 1) % kSlots)
      if (key[i] == state) return false;
    owner[i] = game, key[i] = state;
    return true;
  };
  int best = 0;
  for (int s = 0; s < w * w; ++s) {
    if (g[s] != 0) continue;
    for (int d0 = 0; d0 < 4; ++d0) {
      int d = d0, score = 0;
      ++game;
      for (int p = s + step[d]; p != s && g[p] != -1; p += step[d]) {
        if (g[p] > 5) {
          p ^= both[g[p]];
        } else if (g[p] > 0) {
          if (!remember(4 * p + d)) break;
          d = turn(g[p], d), ++score;
        }
      }
      best = std::max(best, score);
    }
  }
  return best;
}

int main() {
  std::ios::sync_with_stdio(false);
  int cases = 0;
  std::cin >> cases;
  for (int t = 1; t <= cases; ++t) {
    int n = 0;
    std::cin >> n;
    std::vector<std::vector<int>> board(n, std::vector<int>(n));
    for (int r = 0; r < n; ++r)
      for (int c = 0; c < n; ++c) std::cin >> board[r][c];
    std::cout << '#' << t << ' ' << best_score(board) << '\n';
  }
  return 0;
}
