// expect: wrong-answer|endless-loop
// Turns round on the edge cell at a wall, so a block or wormhole there does not act again.
#include <stdio.h>

enum { UP, DOWN, LEFT, RIGHT };
int N, m[100][100];

int play(int sx, int sy, int dir) {
  int x = sx, y = sy, score = 0;
  while (1) {
    int nx = x + (dir == RIGHT) - (dir == LEFT), ny = y + (dir == DOWN) - (dir == UP);
    if (nx < 0 || ny < 0 || nx >= N || ny >= N) {
      dir ^= 1;
      score++;
      if (x == sx && y == sy) return score;
      continue;
    }
    x = nx, y = ny;
    int b = m[y][x];
    if (b == -1 || (x == sx && y == sy)) return score;
    if (b > 5) {
      for (int i = 0; i < N * N; i++)
        if (m[i / N][i % N] == b && i != ny * N + nx) y = i / N, x = i % N;
      continue;
    }
    if (b == 0) continue;
    score++;
    if (dir == UP)
      dir = b == 2 ? RIGHT : b == 3 ? LEFT : DOWN;
    else if (dir == DOWN)
      dir = b == 1 ? RIGHT : b == 4 ? LEFT : UP;
    else if (dir == LEFT)
      dir = b == 1 ? UP : b == 2 ? DOWN : RIGHT;
    else
      dir = b == 3 ? DOWN : b == 4 ? UP : LEFT;
  }
}

int main(void) {
  int T, t = 0;
  scanf("%d", &T);
  while (t++ < T) {
    int res = 0;
    scanf("%d", &N);
    for (int i = 0; i < N * N; i++) scanf("%d", &m[i / N][i % N]);
    for (int i = 0; i < N * N; i++)
      for (int dir = UP; dir <= RIGHT; dir++) {
        int s = m[i / N][i % N] ? 0 : play(i % N, i / N, dir);
        res = s > res ? s : res;
      }
    printf("#%d %d\n", t, res);
  }
  return 0;
}
