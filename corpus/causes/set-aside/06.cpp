#define _CRT_SECURE_NO_WARNINGS
#include <iostream>
#include <vector>
#include <cstdio>
using namespace std;

struct node { int y, x; };

int n;
int arr[101][101];
vector<node> blank;
vector<node> white[5];
int direct[4][2] = { 0,1, 1,0, 0,-1, -1,0 };
int conv[5][4] = { 2,0,3,1, 2,3,1,0, 1,3,0,2, 3,2,0,1, 2,3,0,1 };

void init() {
	for (int i = 0; i < 5; i++) white[i].clear();
}

int run(node s, int d) {
	node now = s;
	int sum = 0;
	while (1) {
		now.y += direct[d][0];
		now.x += direct[d][1];
		if (now.y < 0 || now.x < 0 || now.y >= n || now.x >= n) return sum * 2 + 1;
		if (now.y == s.y && now.x == s.x) return sum;
		int val = arr[now.y][now.x];
		if (val == -1) return sum;
		if (val == 0) continue;
		if (val <= 5) {
			int nd = conv[val - 1][d];
			if (nd == (d + 2) % 4) return sum * 2 + 1;
			d = nd;
			sum++;
			continue;
		}
		for (node w : white[val - 6]) {
			if (w.y == now.y && w.x == now.x) continue;
			now = w;
			break;
		}
	}
}

int main() {
	freopen("input.txt", "r", stdin);
	int T;
	cin >> T;
	for (int tc = 1; tc <= T; tc++) {
		init();
		cin >> n;
		for (int y = 0; y < n; y++) {
			for (int x = 0; x < n; x++) {
				cin >> arr[y][x];
				if (arr[y][x] == 0) blank.push_back({ y, x });
				else if (arr[y][x] >= 6) white[arr[y][x] - 6].push_back({ y, x });
			}
		}
		int maxi = 0;
		for (int i = 0; i < (int)blank.size(); i++) {
			for (int d = 0; d < 4; d++) {
				int ret = run(blank[i], d);
				if (ret > maxi) maxi = ret;
			}
		}
		cout << "#" << tc << " " << maxi << "\n";
	}
	return 0;
}
