#include <iostream>
#include <cstring>
#define FOR(i,n) for(int i=1;i<=(n);i++)
using namespace std;

int n, B[103][103];
struct { int cnt, x[2], y[2]; } H[11];

int go(int a, int b, int vx, int vy) {
	int x = a, y = b, sc = 0;
	for (;;) {
		x += vx; y += vy;
		int t = B[x][y];
		if (t == -1 || (x == a && y == b)) return sc;
		if (t == 0) continue;
		if (t > 6) {
			x = H[t].x[0] + H[t].x[1] - x;
			y = H[t].y[0] + H[t].y[1] - y;
			continue;
		}
		sc++;
		bool slant;
		switch (t) {
		case 1: slant = vx > 0 || vy < 0; break;
		case 2: slant = vx < 0 || vy < 0; break;
		case 3: slant = vx < 0 || vy > 0; break;
		case 4: slant = vx > 0 || vy > 0; break;
		default: slant = false;
		}
		if (slant) swap(vx, vy);
		if (!slant || t % 2 == 0) { vx = -vx; vy = -vy; }
	}
}

int main() {
	cin.tie(0); ios_base::sync_with_stdio(0);
	int T; cin >> T;
	FOR(tc, T) {
		cin >> n;
		memset(H, 0, sizeof(H));
		FOR(i, n) B[0][i] = B[i][0] = B[n + 1][i] = B[i][n + 1] = 5;
		FOR(i, n) FOR(j, n) {
			cin >> B[i][j];
			if (B[i][j] <= 5) continue;
			auto& h = H[B[i][j]];
			h.x[h.cnt] = i; h.y[h.cnt] = j; h.cnt++;
		}
		int r = 0;
		FOR(i, n) FOR(j, n) if (!B[i][j]) {
			r = max(r, max(go(i, j, 1, 0), go(i, j, -1, 0)));
			r = max(r, max(go(i, j, 0, 1), go(i, j, 0, -1)));
		}
		cout << '#' << tc << ' ' << r << '\n';
	}
}
