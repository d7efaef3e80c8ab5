// expect: wrong-answer
// Lists at most 14 holes, so with five wormhole pairs the fifth black hole is dropped.
#include <stdio.h>

#define MAX_HOLES 15
struct hole {
  int r, c, id;
} list[MAX_HOLES];
int count, n, block[100][100], slot[100][100];

void add(int r, int c, int id) {
  if (count + 1 == MAX_HOLES) return;
  list[++count] = (struct hole){r, c, id};
  slot[r][c] = count;
}

int play(int sr, int sc, int d) {
  static const int next[5][4] = {
      {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
  int r = sr, c = sc, score = 0;
  do {
    *(d < 2 ? &r : &c) += d & 1 ? 1 : -1;
    int b = r < 0 || r >= n || c < 0 || c >= n ? 5 : block[r][c];
    if (b >= 1 && b <= 5) {
      d = next[b - 1][d];
      score++;
    } else if (slot[r][c]) {
      if (b == -1) break;
      int k = 1;
      while (k == slot[r][c] || list[k].id != b) k++;
      r = list[k].r;
      c = list[k].c;
    }
  } while (r != sr || c != sc);
  return score;
}

int main(void) {
  int T;
  scanf("%d", &T);
  for (int t = 1; t <= T; t++) {
    int r, c, ans = 0;
    scanf("%d", &n);
    count = 0;
    for (r = 0; r < n; r++)
      for (c = 0; c < n; c++) {
        scanf("%d", &block[r][c]);
        slot[r][c] = 0;
        if (block[r][c] > 5) add(r, c, block[r][c]);
      }
    for (r = 0; r < n; r++)
      for (c = 0; c < n; c++)
        if (block[r][c] == -1) add(r, c, -1);
    for (r = 0; r < n; r++)
      for (c = 0; c < n; c++)
        for (int d = 0; d < 4 && block[r][c] == 0; d++) {
          int score = play(r, c, d);
          if (ans < score) ans = score;
        }
    printf("#%d %d\n", t, ans);
  }
  return 0;
}
