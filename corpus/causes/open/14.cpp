#include <stdio.h>
#include <vector>
using namespace std;

struct Ball {
	int r, c, d;
};

int n;
int a[100][100];
int dr[] = { -1, 0, 1, 0 };
int dc[] = { 0, -1, 0, 1 };
vector<Ball> ws[11];

bool isWall(const Ball& b) {
	return b.r == -1 || b.r == n || b.c == -1 || b.c == n;
}

void forward(Ball& b) {
	b.r += dr[b.d];
	b.c += dc[b.d];
}

void act(Ball& b) {
	int v = a[b.r][b.c];
	switch (v) {
	case 0: break;
	case 1: b.d = b.d == 1 ? 0 : b.d == 2 ? 3 : b.d ^ 2; break;
	case 2: b.d = b.d == 0 ? 3 : b.d == 1 ? 2 : b.d ^ 2; break;
	case 3: b.d = b.d == 0 ? 1 : b.d == 3 ? 2 : b.d ^ 2; break;
	case 4: b.d = b.d == 2 ? 1 : b.d == 3 ? 0 : b.d ^ 2; break;
	case 5: b.d ^= 2; break;
	default:
		Ball o = ws[v].front();
		if (o.r == b.r && o.c == b.c) o = ws[v].back();
		b.r = o.r;
		b.c = o.c;
	}
}

int calc(Ball s) {
	Ball b = s;
	int cnt = 0;
	for (;;) {
		forward(b);
		if (b.r == s.r && b.c == s.c) break;
		if (isWall(b)) { b.d ^= 2; forward(b); cnt++; }
		if (a[b.r][b.c] == -1) break;
		if (a[b.r][b.c] > 0) cnt++;
		act(b);
	}
	return cnt;
}

int main() {
	int tc;
	scanf("%d", &tc);
	for (int t = 1; t <= tc; t++) {
		vector<Ball> balls;
		for (auto& w : ws) w.clear();
		scanf("%d", &n);
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				scanf("%d", &a[i][j]);
				if (a[i][j] > 5) ws[a[i][j]].push_back({ i, j, 0 });
				if (a[i][j] == 0)
					for (int d = 0; d < 4; d++) balls.push_back({ i, j, d });
			}
		}
		int mx = 0;
		for (Ball b : balls) {
			int now = calc(b);
			if (now > mx) mx = now;
		}
		printf("#%d %d\n", t, mx);
	}
	return 0;
}
