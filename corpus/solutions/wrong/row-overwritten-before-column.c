// expect: wrong-answer|endless-loop
// Overwrites the row with the twin's before using it to look up the twin's column.
#include <stdio.h>

int a[102][102], to_r[102][102], to_c[102][102];
int dr[4] = {1, -1, 0, 0}, dc[4] = {0, 0, 1, -1};
int out[6][4] = {{0, 1, 2, 3}, {2, 0, 3, 1}, {1, 2, 3, 0},
                 {1, 3, 0, 2}, {3, 0, 1, 2}, {1, 0, 3, 2}};

void load(int n) {
  int lr[11] = {0}, lc[11] = {0};
  for (int r = 0; r < n + 2; r++)
    for (int c = 0; c < n + 2; c++) {
      int v = 5;
      if (r && c && r <= n && c <= n) scanf("%d", &v);
      a[r][c] = v, to_r[r][c] = r, to_c[r][c] = c;
      if (v < 6) continue;
      if (lr[v]) {
        to_r[r][c] = lr[v], to_c[r][c] = lc[v];
        to_r[lr[v]][lc[v]] = r, to_c[lr[v]][lc[v]] = c;
      }
      lr[v] = r, lc[v] = c;
    }
}

unsigned run(int sr, int sc, int d) {
  unsigned got = 0;
  int r = sr + dr[d], c = sc + dc[d];
  for (; a[r][c] != -1 && (r != sr || c != sc); r += dr[d], c += dc[d]) {
    if (a[r][c] >= 6) {
      r = to_r[r][c];
      c = to_c[r][c];
    } else {
      d = out[a[r][c]][d];
      got += a[r][c] != 0;
    }
  }
  return got;
}

int main(void) {
  int T, n;
  scanf("%d", &T);
  for (int t = 1; t <= T && scanf("%d", &n) == 1; t++) {
    unsigned hi = 0, s;
    load(n);
    for (int r = 1; r <= n; r++)
      for (int c = 1; c <= n; c++)
        for (int d = 0; d < 4; d++)
          if (!a[r][c] && (s = run(r, c, d)) > hi) hi = s;
    printf("#%d %u\n", t, hi);
  }
  return 0;
}
