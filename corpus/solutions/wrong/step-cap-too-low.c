// expect: wrong-answer
// Gives up after 2*N*N steps as a guard against loops, though a game can take nearly twice that.
#include <stdio.h>

int n, t[104][104], ox[11], oy[11];

int try_start(int x0, int y0, int u, int v) {
  int x = x0, y = y0, pts = 0;
  for (int fuel = 2 * n * n; fuel > 0; fuel--) {
    int e = t[y += v][x += u], keep = u;
    if (e < 0 || (x == x0 && y == y0)) break;
    switch (e) {
      case 0: continue;
      case 1:
      case 3:
        if ((v - u) * (2 - e) > 0)
          u = v, v = keep;
        else
          u = -u, v = -v;
        break;
      case 2:
      case 4:
        if ((v + u) * (e - 3) > 0)
          u = -v, v = -keep;
        else
          u = -u, v = -v;
        break;
      case 5: u = -u, v = -v; break;
      default: x ^= ox[e], y ^= oy[e]; continue;
    }
    pts++;
  }
  return pts;
}

int main(void) {
  int cases;
  scanf("%d", &cases);
  for (int no = 1; no <= cases; no++) {
    int most = 0;
    scanf("%d", &n);
    for (int i = 0; i < 11; i++) ox[i] = oy[i] = 0;
    for (int i = 1; i <= n; i++) t[0][i] = t[i][0] = t[n + 1][i] = t[i][n + 1] = 5;
    for (int y = 1; y <= n; y++)
      for (int x = 1; x <= n; x++)
        if (scanf("%d", &t[y][x]) == 1 && t[y][x] > 5) ox[t[y][x]] ^= x, oy[t[y][x]] ^= y;
    for (int y = 1; y <= n; y++)
      for (int x = 1; x <= n; x++)
        for (int k = 1; k < 9 && !t[y][x]; k += 2) {
          int pts = try_start(x, y, k % 3 - 1, k / 3 - 1);
          if (most < pts) most = pts;
        }
    printf("#%d %d\n", no, most);
  }
  return 0;
}
