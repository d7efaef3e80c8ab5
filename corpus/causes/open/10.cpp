#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int N;
int board[102][102];
int dx[4] = { -1, 1, 0, 0 };
int dy[4] = { 0, 0, -1, 1 };
int nextDir[6][4] = {
	{ 0, 1, 2, 3 },
	{ 1, 3, 0, 2 },
	{ 3, 0, 1, 2 },
	{ 3, 0, 3, 1 },
	{ 1, 2, 3, 0 },
	{ 1, 0, 3, 2 }
};
vector<pair<int, int>> hole[11];

int play(int sx, int sy, int d) {
	int x = sx, y = sy, score = 0;
	while (true) {
		x += dx[d];
		y += dy[d];
		int v = board[x][y];
		if (v == -1 || (x == sx && y == sy)) return score;
		if (v >= 6) {
			pair<int, int> p = hole[v][0];
			if (p == make_pair(x, y)) p = hole[v][1];
			x = p.first;
			y = p.second;
		}
		else if (v >= 1) {
			d = nextDir[v][d];
			score++;
		}
	}
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	int T;
	cin >> T;
	for (int tc = 1; tc <= T; tc++) {
		cin >> N;
		for (int i = 6; i <= 10; i++) hole[i].clear();
		for (int i = 0; i <= N + 1; i++)
			for (int j = 0; j <= N + 1; j++) board[i][j] = 5;
		for (int i = 1; i <= N; i++) {
			for (int j = 1; j <= N; j++) {
				cin >> board[i][j];
				if (board[i][j] >= 6) hole[board[i][j]].push_back({ i, j });
			}
		}
		int ans = 0;
		for (int i = 1; i <= N; i++)
			for (int j = 1; j <= N; j++)
				if (board[i][j] == 0)
					for (int d = 0; d < 4; d++) ans = max(ans, play(i, j, d));
		cout << "#" << tc << " " << ans << "\n";
	}
	return 0;
}
