#include <stdio.h>

int N;
int pan[100][100];
int hx[22], hy[22];
int dx[4] = { 0, 0, -1, 1 };	// 상 하 좌 우
int dy[4] = { -1, 1, 0, 0 };
int tb[6][4] = { { 0 }, { 1, 3, 0, 2 }, { 3, 0, 1, 2 }, { 2, 0, 3, 1 }, { 1, 2, 3, 0 }, { 1, 0, 3, 2 } };
int sx, sy;

// 다음 블록까지 굴린다
int roll(int y, int x, int d, int cnt)
{
	int b, k;

	for (;;)
	{
		y += dy[d];
		x += dx[d];
		if (y <= 0 || y >= N || x < 0 || x >= N) return cnt + cnt + 1;
		b = pan[y][x];
		if (b == -1) return cnt;
		if (y == sy && x == sx) return cnt;
		if (b >= 1 && b <= 5) break;
		if (b >= 6)	// 웜홀 이동
		{
			k = b * 2;
			if (hy[k] == y && hx[k] == x) k++;
			y = hy[k];
			x = hx[k];
		}
	}
	if (tb[b][d] == tb[5][d]) return cnt + cnt + 1;	// 되돌아감
	return roll(y, x, tb[b][d], cnt + 1);
}

int main(void)
{
	int T, tc, i, j, k, sol;

	setbuf(stdout, NULL);
	scanf("%d", &T);
	for (tc = 1; tc <= T; tc++)
	{
		scanf("%d", &N);
		for (i = 0; i < 22; i++) hy[i] = -1;
		for (i = 0; i < N; i++)
		{
			for (j = 0; j < N; j++)
			{
				scanf("%d", &pan[i][j]);
				if (pan[i][j] < 6) continue;
				k = pan[i][j] * 2;
				if (hy[k] != -1) k++;
				hy[k] = i;
				hx[k] = j;
			}
		}
		sol = 0;
		for (sy = 0; sy < N; sy++)
			for (sx = 0; sx < N; sx++)
				for (k = 0; k < 4; k++)
				{
					if (pan[sy][sx] != 0) break;
					i = roll(sy, sx, k, 0);
					if (sol < i) sol = i;
				}
		printf("#%d %d\n", tc, sol);
	}
	return 0;
}
