#include <stdio.h>
#include <stdlib.h>

typedef struct { int y, x; } Point;
typedef struct {
    int n;
    int cell[100][100];
    Point hole[5][2];
} Game;

/* 동 서 남 북 */
const Point way[4] = { {0, 1}, {0, -1}, {1, 0}, {-1, 0} };
const int block1[4] = { 1, 0, 0, 2 };
const int block2[4] = { 1, 2, 3, 0 };
const int block3[4] = { 2, 0, 3, 1 };
const int block4[4] = { 3, 0, 1, 2 };
const int block5[4] = { 1, 0, 3, 2 };
const int *blocks[5] = { block1, block2, block3, block4, block5 };

int same(Point a, Point b) { return a.y == b.y && a.x == b.x; }

int at(const Game *g, Point p) {
    if (p.y < 0 || p.x < 0 || p.y >= g->n || p.x >= g->n) return 5;
    return g->cell[p.y][p.x];
}

int shot(const Game *g, Point from, int w) {
    Point p = from;
    int score = 0;
    while (1) {
        p.y += way[w].y;
        p.x += way[w].x;
        int v = at(g, p);
        if (v == -1 || same(p, from)) return score;
        if (v >= 6) p = g->hole[v - 6][same(p, g->hole[v - 6][0])];
        else if (v >= 1) {
            w = blocks[v - 1][w];
            score++;
        }
    }
}

/* 한 칸에서 네 방향 */
int from_cell(const Game *g, Point p) {
    int keep = shot(g, p, 0);
    for (int w = 1; w < 4; w++) {
        int s = shot(g, p, w);
        if (s < keep) keep = s;
    }
    return keep;
}

int main(void) {
    int T;
    scanf("%d", &T);
    for (int t = 1; t <= T; t++) {
        Game *g = calloc(1, sizeof(Game));
        int found[5] = { 0 }, result = 0;
        Point p;
        scanf("%d", &g->n);
        for (p.y = 0; p.y < g->n; p.y++)
            for (p.x = 0; p.x < g->n; p.x++) {
                scanf("%d", &g->cell[p.y][p.x]);
                int k = at(g, p) - 6;
                if (k >= 0) g->hole[k][found[k]++] = p;
            }
        for (p.y = 0; p.y < g->n; p.y++)
            for (p.x = 0; p.x < g->n; p.x++)
                if (at(g, p) == 0) {
                    int s = from_cell(g, p);
                    if (s > result) result = s;
                }
        printf("#%d %d\n", t, result);
        free(g);
    }
    return 0;
}
