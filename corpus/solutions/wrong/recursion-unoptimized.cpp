// expect: stack-overflow
// Tail-recurses once a step, which overflows a 1 MB stack on the longest games at -O0 only.
#include <cstdio>

int n, best, pan[100][100], wormR[11], wormC[11];
const int mr[4] = {-1, 1, 0, 0}, mc[4] = {0, 0, -1, 1};
const int table[4][6] = {
    {0, 1, 3, 2, 1, 1}, {1, 3, 0, 0, 2, 0}, {2, 0, 1, 3, 3, 3}, {3, 2, 2, 1, 0, 2}};

void go(int r, int c, int dir, int score, int startR, int startC) {
  int nr = r + mr[dir];
  int nc = c + mc[dir];
  bool wall = nr < 0 || nr >= n || nc < 0 || nc >= n;
  int type = wall ? 5 : pan[nr][nc];
  if (type == -1 || (nr == startR && nc == startC)) {
    if (score > best) best = score;
    return;
  }
  int nextDir = type > 5 ? dir : table[dir][type];
  int nextScore = score + (type >= 1 && type <= 5);
  if (type > 5) {
    nr = wormR[type] ^ nr;
    nc = wormC[type] ^ nc;
  }
  go(nr, nc, nextDir, nextScore, startR, startC);
}

void input() {
  scanf("%d", &n);
  for (int k = 0; k < 11; k++) wormR[k] = wormC[k] = 0;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) {
      scanf("%d", pan[r] + c);
      if (pan[r][c] > 5) wormR[pan[r][c]] ^= r, wormC[pan[r][c]] ^= c;
    }
}

int main() {
  int tests;
  scanf("%d", &tests);
  for (int tc = 1; tc <= tests; tc++) {
    input();
    best = 0;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++)
        if (!pan[r][c])
          for (int dir = 0; dir < 4; dir++) go(r, c, dir, 0, r, c);
    printf("#%d %d\n", tc, best);
  }
}
