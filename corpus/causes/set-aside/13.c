#include <stdio.h>

#define OUT(r, c) ((r) < 1 || (c) < 1 || (r) > N || (c) > N)
#define BLOCK(v)  (1 <= (v) && (v) <= 5)
#define MAX(a, b) ((a) > (b) ? (a) : (b))

int N, G[104][104];
int R[] = {-1, 0, 1, 0};
int C[] = {0, 1, 0, -1};
int D[6][4] = {
    {0, 0, 0, 0},
    {2, 3, 1, 0},
    {1, 3, 0, 2},
    {3, 2, 0, 1},
    {2, 0, 3, 1},
    {2, 3, 0, 1},
};

void jump(int *r, int *c)
{
    int i, j;
    for (i = 1; i <= N; i++)
        for (j = 1; j <= N; j++) {
            if (i == *r && j == *c)
                continue;
            if (G[i][j] == G[*r][*c]) {
                *r = i;
                *c = j;
                return;
            }
        }
}

int count(int a, int b, int d)
{
    int r = a, c = b, n = 0;
again:
    r += R[d];
    c += C[d];
    if (BLOCK(G[r][c])) { d = D[G[r][c]][d]; n++; goto again; }
    if (OUT(r, c)) { d = (d + 2) & 3; n++; goto again; }
    if (G[r][c] == -1 || (r == a && c == b))
        return n;
    if (G[r][c] > 5)
        jump(&r, &c);
    goto again;
}

int main(void)
{
    int t, T, i, j, d;
    scanf("%d", &T);
    for (t = 1; t <= T; t++) {
        int res = 0;
        scanf("%d", &N);
        for (i = 1; i <= N; i++)
            for (j = 1; j <= N; j++)
                scanf("%d", &G[i][j]);
        for (i = 1; i <= N; i++)
            for (j = 1; j <= N; j++)
                if (!G[i][j])
                    for (d = 0; d < 4; d++) {
                        int n = count(i, j, d);
                        res = MAX(res, n);
                    }
        printf("#%d %d\n", t, res);
    }
    return 0;
}
