#include <cstdio>
#include <cstring>

struct Pos { int y, x; };

int n, MAP[110][110];
Pos worm[5][2];
int wormCnt[5];
// »ó ¿ì ÇÏ ÁÂ
const int dy[] = { -1, 0, 1, 0 };
const int dx[] = { 0, 1, 0, -1 };
const int rot[5][4] = { {2,3,1,0}, {1,3,0,2}, {3,2,0,1}, {2,0,3,1}, {2,3,0,1} };

int simulate(Pos st, int dir)
{
	Pos p = st;
	int ret = 0;
	while (1)
	{
		p.y += dy[dir];
		p.x += dx[dir];
		if (p.y == st.y && p.x == st.x) break; // Ãâ¹ß À§Ä¡
		if (MAP[p.y][p.x] == -1) break; // ºí·¢È¦
		if (p.y < 1 || p.x < 1 || p.y > n || p.x > n) { dir = (dir + 2) % 4; ret++; continue; }

		int k = MAP[p.y][p.x];
		if (k == 0) continue;
		if (k <= 5) // ºí·Ï
		{
			dir = rot[k - 1][dir];
			ret++;
		}
		else // ¿úÈ¦
		{
			Pos* w = worm[k - 6];
			p = (w[0].y == p.y && w[0].x == p.x) ? w[1] : w[0];
		}
	}
	return ret;
}

int main()
{
	int T;
	scanf("%d", &T);
	for (int tc = 1; tc <= T; ++tc)
	{
		memset(wormCnt, 0, sizeof(wormCnt));
		scanf("%d", &n);
		for (int y = 1; y <= n; ++y)
			for (int x = 1; x <= n; ++x)
			{
				scanf("%d", &MAP[y][x]);
				int k = MAP[y][x] - 6;
				if (k >= 0) worm[k][wormCnt[k]++] = { y, x };
			}

		int answer = 0;
		for (int y = 1; y <= n; ++y)
			for (int x = 1; x <= n; ++x)
			{
				if (MAP[y][x]) continue;
				for (int dir = 0; dir < 4; ++dir)
				{
					int s = simulate({ y, x }, dir);
					if (answer < s) answer = s;
				}
			}
		printf("#%d %d\n", tc, answer);
	}
}
