// expect: wrong-answer
// Takes a seventh trip through one wormhole pair for a loop, though a game can make eight.
#include <cstdio>
#include <valarray>
using Vec = std::valarray<int>;

constexpr int kRow = 102;
constexpr int kMove[] = {-kRow, kRow, -1, 1};
constexpr int kSlope[4][2][2] = {
    {{1, 3}, {2, 0}}, {{0, 3}, {2, 1}}, {{0, 2}, {3, 1}}, {{1, 2}, {3, 0}}};

static int deflect(int block, int dir) {
  if (block < 5)
    for (auto& rule : kSlope[block - 1])
      if (rule[0] == dir) return rule[1];
  return dir ^ 1;
}

static int game(const Vec& world, const Vec& pairs, int spawn, int dir) {
  int trips[11] = {}, total = 0, pos = spawn;
  while ((pos += kMove[dir]) != spawn) {
    const int tile = world[pos];
    if (tile < 0) break;
    if (tile > 5) {
      if (++trips[tile] > 6) break;
      pos ^= pairs[tile];
    } else if (tile) {
      dir = deflect(tile, dir);
      total++;
    }
  }
  return total;
}

int main() {
  int k = 0, n;
  std::scanf("%*d");
  while (std::scanf("%d", &n) == 1) {
    Vec world(5, kRow * (n + 2)), pairs(0, 11);
    for (int i = 0; i < n * n; i++) {
      const int pos = (i / n + 1) * kRow + i % n + 1;
      std::scanf("%d", &world[pos]);
      if (world[pos] > 5) pairs[world[pos]] ^= pos;
    }
    Vec best(0, 4);
    for (int pos = 0; pos < kRow * (n + 1); pos++)
      for (int dir = 0; dir < 4 && world[pos] == 0; dir++)
        best[dir] = std::max(best[dir], game(world, pairs, pos, dir));
    std::printf("#%d %d\n", ++k, best.max());
  }
}
