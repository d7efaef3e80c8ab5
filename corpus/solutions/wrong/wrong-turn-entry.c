// expect: wrong-answer|endless-loop
// Block 4 sends a ball heading right back to the left instead of up.
#include <stdio.h>

#define REP(i, n) for (int i = 0; i < (n); i++)
typedef struct {
  int y, x;
} P;

const P V[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
const int B[5][4] = {
    {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 2}, {1, 0, 3, 2},
};
signed char M[100][100];
P H[10];

int main(void) {
  int T, N;
  scanf("%d", &T);
  REP(t, T) {
    long R = 0;
    int used[5] = {0};
    scanf("%d", &N);
    REP(k, N * N) {
      scanf("%hhd", &M[k / N][k % N]);
      int h = M[k / N][k % N] - 6;
      if (h >= 0) H[2 * h + used[h]++] = (P){k / N, k % N};
    }
    REP(k, 4 * N * N) {
      P s = {k / 4 / N, k / 4 % N}, p = s;
      int d = k % 4, m;
      long c = 0;
      if (M[s.y][s.x]) continue;
    next:
      p.y += V[d].y, p.x += V[d].x;
      m = (unsigned)p.y < (unsigned)N && (unsigned)p.x < (unsigned)N ? M[p.y][p.x] : 5;
      if (m > 5) p = H[2 * m - 12 + (H[2 * m - 12].y == p.y && H[2 * m - 12].x == p.x)];
      if (m > 0 && m < 6) d = B[m - 1][d], c++;
      if (m != -1 && (p.y != s.y || p.x != s.x)) goto next;
      if (c > R) R = c;
    }
    printf("#%d %ld\n", t + 1, R);
  }
  return 0;
}
