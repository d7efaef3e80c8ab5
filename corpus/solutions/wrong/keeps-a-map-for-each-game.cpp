// expect: memory
// Keeps a board-sized trail for every game of a case, up to 400 MB at N=100.
#include <cstdio>
#include <list>
#include <string>
using namespace std;

struct Game {
  string trail;
  int score;
};
int n, b[10000], mate[11];
const int ay[] = {-1, 0, 1, 0}, ax[] = {0, 1, 0, -1};
const char rule[][5] = {"", "cdba", "bdac", "dcab", "cadb", "cdab"};

void fire(Game& g, int from, int d) {
  for (int y = from / n + ay[d], x = from % n + ax[d];; y += ay[d], x += ax[d]) {
    int kind = 5, p = y * n + x;
    if (y >= 0 && y < n && x >= 0 && x < n) {
      if (g.trail[p] == 'S' || b[p] == -1) break;
      g.trail[p] = '*';
      kind = b[p];
    }
    if (kind > 5)
      y = (mate[kind] - p) / n, x = (mate[kind] - p) % n;
    else if (kind)
      d = rule[kind][d] - 'a', g.score++;
  }
}

int main() {
  int q;
  scanf("%d", &q);
  for (int z = 1; z <= q; z++) {
    scanf("%d", &n);
    for (int& m : mate) m = 0;
    for (int p = 0; p < n * n; p++) {
      scanf("%d", b + p);
      if (b[p] > 5) mate[b[p]] += p;
    }
    list<Game> games;
    for (int p = 0; p < n * n; p++)
      for (int d = 0; d < 4 && !b[p]; d++) {
        games.push_back({string(n * n, '.'), 0});
        games.back().trail[p] = 'S';
        fire(games.back(), p, d);
      }
    int high = 0;
    for (const Game& g : games)
      if (g.score > high) high = g.score;
    printf("#%d %d\n", z, high);
  }
}
