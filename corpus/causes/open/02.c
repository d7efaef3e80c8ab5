#include <stdio.h>

enum { UP, DOWN, LEFT, RIGHT };

int n, a[105][105];
int wr[11][2], wc[11][2], wn[11];

int bounce(int b, int d)
{
    if (b == 1) {
        if (d == DOWN) d = RIGHT;
        else if (d == LEFT) d = UP;
        else if (d == UP) d = DOWN;
        else d = LEFT;
    } else if (b == 2) {
        if (d == LEFT) d = DOWN;
        else if (d == DOWN) d = UP;
        else if (d == UP) d = RIGHT;
        if (d == RIGHT) d = LEFT;
    } else if (b == 3) {
        if (d == UP) d = LEFT;
        else if (d == RIGHT) d = DOWN;
        else if (d == DOWN) d = UP;
        else d = RIGHT;
    } else if (b == 4) {
        if (d == RIGHT) d = UP;
        else if (d == DOWN) d = LEFT;
        else if (d == LEFT) d = RIGHT;
        else d = DOWN;
    } else {
        d ^= 1;
    }
    return d;
}

int run(int r0, int c0, int d)
{
    int r = r0, c = c0, s = 0, v, k;
    for (;;) {
        if (d == UP) r--;
        else if (d == DOWN) r++;
        else if (d == LEFT) c--;
        else c++;
        v = (r < 1 || r > n || c < 1 || c > n) ? 5 : a[r][c];
        if (v < 0 || (r == r0 && c == c0)) return s;
        if (v > 5) {
            k = wr[v][0] == r && wc[v][0] == c;
            r = wr[v][k];
            c = wc[v][k];
        } else if (v) {
            d = bounce(v, d);
            s++;
        }
    }
}

int main(void)
{
    int T, t, i, j, d, s, best;
    scanf("%d", &T);
    for (t = 1; t <= T; t++) {
        scanf("%d", &n);
        for (i = 0; i < 11; i++) wn[i] = 0;
        for (i = 1; i <= n; i++)
            for (j = 1; j <= n; j++) {
                scanf("%d", &s);
                a[i][j] = s;
                if (s > 5) {
                    wr[s][wn[s]] = i;
                    wc[s][wn[s]++] = j;
                }
            }
        best = 0;
        for (i = 1; i <= n; i++)
            for (j = 1; j <= n; j++)
                for (d = 0; d < 4 && a[i][j] == 0; d++) {
                    s = run(i, j, d);
                    if (s > best) best = s;
                }
        printf("#%d %d\n", t, best);
    }
    return 0;
}
