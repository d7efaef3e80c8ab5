// expect: pass
// Stops at the first flat hit and scores 2k+1, since the ball then retraces its path.
#include <stdio.h>

int n, g[100][100], sumr[11], sumc[11];

int shoot(int r0, int c0, int dr, int dc) {
  int r = r0, c = c0, k = 0;
  for (;;) {
    r += dr;
    c += dc;
    if (r < 0 || c < 0 || r == n || c == n) return 2 * k + 1;
    int v = g[r][c], old = dr;
    if (v == -1 || (r == r0 && c == c0)) return k;
    if (v > 5) {
      r = sumr[v] - r;
      c = sumc[v] - c;
    } else if (v == 1 && (dr == 1 || dc == -1)) {
      dr = dc, dc = old, k++;
    } else if (v == 3 && (dr == -1 || dc == 1)) {
      dr = dc, dc = old, k++;
    } else if (v == 2 && (dr == -1 || dc == -1)) {
      dr = -dc, dc = -old, k++;
    } else if (v == 4 && (dr == 1 || dc == 1)) {
      dr = -dc, dc = -old, k++;
    } else if (v) {
      return 2 * k + 1;
    }
  }
}

int main(void) {
  int t;
  scanf("%d", &t);
  for (int tc = 1; tc <= t; tc++) {
    scanf("%d", &n);
    for (int v = 6; v <= 10; v++) sumr[v] = sumc[v] = 0;
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) {
        scanf("%d", &g[i][j]);
        if (g[i][j] > 5) sumr[g[i][j]] += i, sumc[g[i][j]] += j;
      }
    int best = 0;
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        for (int s = -1; s <= 1 && !g[i][j]; s += 2) {
          int a = shoot(i, j, s, 0), b = shoot(i, j, 0, s);
          if (a > best) best = a;
          if (b > best) best = b;
        }
    printf("#%d %d\n", tc, best);
  }
  return 0;
}
