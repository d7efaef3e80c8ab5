#include <stdio.h>
#define MAXN 100

static int N;
static int field[MAXN][MAXN];
static int outRow[MAXN][MAXN], outCol[MAXN][MAXN];
static const int step[4][2] = { {-1, 0}, {0, -1}, {1, 0}, {0, 1} };
static const int refl[6][4] = {
	{0, 1, 2, 3}, {2, 0, 3, 1}, {3, 2, 0, 1},
	{1, 3, 0, 2}, {2, 3, 1, 0}, {2, 3, 0, 1}
};

static void load(void) {
	int fr[11], fc[11];
	scanf("%d", &N);
	for (int k = 0; k < 11; k++) fr[k] = fc[k] = -1;
	for (int r = 0; r < N; r++) {
		for (int c = 0; c < N; c++) {
			int v;
			scanf("%d", &v);
			field[r][c] = v;
			outRow[r][c] = r;
			outCol[r][c] = c;
			if (v < 6) continue;
			if (fr[v] < 0) {
				fr[v] = r;
				fc[v] = c;
			} else {
				outRow[r][c] = fr[v];
				outCol[r][c] = fc[v];
				outRow[fr[v]][fc[v]] = r;
				outCol[fr[v]][fc[v]] = c;
			}
		}
	}
}

static int pinball(int sr, int sc, int dir) {
	int row = sr, col = sc, hits = 0;
	do {
		row += step[dir][0];
		col += step[dir][1];
		if (row < 0 || row >= N || col < 0 || col >= N) {
			dir = refl[5][dir];
			hits++;
		} else if (field[row][col] == -1) {
			break;
		} else if (field[row][col] >= 6) {
			row = outRow[row][col];
			col = outCol[row][col];
		} else if (field[row][col] != 0) {
			dir = refl[field[row][col]][dir];
			hits++;
		}
	} while (row != sr || col != sc);
	return hits;
}

int main(void) {
	int T;
	scanf("%d", &T);
	for (int t = 1; t <= T; t++) {
		int top = 0;
		load();
		for (int p = 0; p < N * N * 4; p++) {
			int r = p / 4 / N, c = p / 4 % N;
			if (field[r][c] != 0) continue;
			int got = pinball(r, c, p % 4);
			if (got > top) top = got;
		}
		printf("#%d %d\n", t, top);
	}
	return 0;
}
