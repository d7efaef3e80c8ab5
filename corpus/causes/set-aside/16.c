#include <stdio.h>

#define BASE 10

int n;
int b[128][128];
int code[11][2];

int value(int i, int j) {
    if (i < 0 || i >= n) return 5;
    if (j < 0 || j >= n) return 5;
    return b[i][j];
}

int try_ball(int si, int sj, int d) {
    static const int di[] = {0, 1, 0, -1}, dj[] = {1, 0, -1, 0};
    static const char *rule[] = {"", "2031", "2310", "1302", "3201", "2301"};
    int i = si + di[d], j = sj + dj[d], pt = 0;

    for (; !(i == si && j == sj); i += di[d], j += dj[d]) {
        int v = value(i, j);
        if (v == -1)
            break;
        if (v > 5) {
            int c = code[v][0] == i * BASE + j ? code[v][1] : code[v][0];
            i = c / BASE;
            j = c % BASE;
        } else if (v > 0) {
            d = rule[v][d] - '0';
            pt += 1;
        }
    }
    return pt;
}

int main() {
    int cases, no = 0;
    scanf("%d", &cases);
    while (no++ < cases) {
        int high = 0;
        scanf("%d", &n);
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < n; ++j) {
                scanf("%d", &b[i][j]);
                if (b[i][j] > 5) {
                    code[b[i][j]][1] = code[b[i][j]][0];
                    code[b[i][j]][0] = i * BASE + j;
                }
            }
        }
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < n; ++j) {
                for (int d = 0; d < 4; ++d) {
                    int pt = b[i][j] ? 0 : try_ball(i, j, d);
                    high = pt > high ? pt : high;
                }
            }
        }
        printf("#%d %d\n", no, high);
    }
    return 0;
}
