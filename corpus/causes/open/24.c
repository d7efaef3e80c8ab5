#include <stdio.h>
#include <string.h>

#define W 102

int m[W * W], pair[W * W], last[11];
int delta[4] = { -W, 1, W, -1 };
int nd[] = {
  0, 1, 2, 3,
  2, 3, 1, 0,
  1, 3, 0, 2,
  3, 2, 0, 1,
  2, 0, 3, 1,
  2, 3, 0, 1
};

int main()
{
  int tc, tcn, n, i, j, k;

  scanf("%d", &tcn);
  for (tc = 1; tc <= tcn; tc++) {
    int ans = 0;

    scanf("%d", &n);
    memset(last, 0, sizeof last);
    for (i = 0; i < W * W; i++) m[i] = 5;
    for (i = 1; i <= n; i++)
      for (j = 1; j <= n; j++) {
        int p = i * W + j;
        scanf("%d", m + p);
        if (m[p] < 6) continue;
        if (last[m[p]]) {
          pair[p] = last[m[p]];
          pair[pair[p]] = p;
        }
        last[m[p]] = p;
      }

    for (i = 0; i < W * W; i++) {
      if (m[i]) continue;
      for (k = 0; k < 4; k++) {
        int p = i, d = k, sum = 0;
        for (j = 0; j < n * n; j++) {
          p += delta[d];
          if (p == i || m[p] == -1) break;
          if (m[p] > 5) p = pair[p];
          else if (m[p]) {
            d = nd[m[p] * 4 + d];
            sum++;
          }
        }
        if (ans < sum) ans = sum;
      }
    }
    printf("#%d %d\n", tc, ans);
  }
  return 0;
}
