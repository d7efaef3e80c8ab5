// expect: out-of-bounds
// Reads the cell before the bounds test, which leaves the array only when N is 100.
#include <stdio.h>
#include <string.h>

struct {
  int sum_y, sum_x;
} hole[11];
int board[101][101];
int vy[] = {0, 1, 0, -1}, vx[] = {1, 0, -1, 0};

int main() {
  int T, N, tc, i, j, k;
  scanf("%d", &T);
  for (tc = 1; tc <= T; tc++) {
    int max = 0;
    memset(board, 0, sizeof(board));
    memset(hole, 0, sizeof(hole));
    scanf("%d", &N);
    for (i = 1; i <= N; i++)
      for (j = 1; j <= N; j++) {
        scanf("%d", &k);
        board[i][j] = k;
        if (k > 5) hole[k].sum_y += i, hole[k].sum_x += j;
      }
    for (i = 1; i <= N; i++)
      for (j = 1; j <= N; j++)
        for (k = 0; k < 4 && board[i][j] == 0; k++) {
          int y = i, x = j, d = k, cnt = 0, now;
          do {
            y += vy[d], x += vx[d];
            now = board[y][x];
            if (now == -1) break;
            if (y == 0 || x == 0 || y > N || x > N) now = 5;
            if (now > 5) {
              y = hole[now].sum_y - y, x = hole[now].sum_x - x;
            } else if (now) {
              if (now < 5 && d == now % 4)
                d = (d + 3) % 4;
              else if (now < 5 && d == (now + 1) % 4)
                d = (d + 1) % 4;
              else
                d = (d + 2) % 4;
              cnt++;
            }
          } while (y != i || x != j);
          if (cnt > max) max = cnt;
        }
    printf("#%d %d\n", tc, max);
  }
  return 0;
}
