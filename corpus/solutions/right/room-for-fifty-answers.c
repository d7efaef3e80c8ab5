// expect: pass
// Prints at the end from an array that holds only the judge's 50 answers.
#include <stdio.h>
#define W 102

static const int STEP[4] = {-W, 1, W, -1};
static const char* TURN[6] = {"0123", "2310", "1302", "3201", "2031", "2301"};
static int cell[W * W], jump[W * W];
static int answer[50];

static int solve(void) {
  int n, p, d, top = 0, first[11] = {0};
  scanf("%d", &n);
  for (p = 0; p < W * (n + 2); p++) {
    jump[p] = p;
    cell[p] = 5;
    if (p / W < 1 || p / W > n || p % W < 1 || p % W > n) continue;
    scanf("%d", cell + p);
    if (cell[p] < 6) continue;
    if (first[cell[p]]) {
      jump[p] = first[cell[p]];
      jump[jump[p]] = p;
    }
    first[cell[p]] = p;
  }
  for (p = W; p < W * (n + 1); p++) {
    if (cell[p]) continue;
    for (d = 0; d < 4; d++) {
      int q, h = d, pts = 0;
      for (q = p + STEP[h]; q != p && cell[q] >= 0; q = jump[q] + STEP[h])
        if (cell[q] >= 1 && cell[q] <= 5) h = TURN[cell[q]][h] - '0', pts++;
      if (top < pts) top = pts;
    }
  }
  return top;
}

int main(void) {
  int T, i;
  scanf("%d", &T);
  for (i = 0; i < T; i++) answer[i] = solve();
  for (i = 0; i < T; i++) printf("#%d %d\n", i + 1, answer[i]);
  return 0;
}
