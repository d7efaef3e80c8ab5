#include <iostream>

using namespace std;

int N;
int pin[105][105];
int cx, cy, cd;

void wormhole()
{
	for (int a = 1; a <= N; a++) {
		for (int b = 1; b < N; b++) {
			if (pin[a][b] != pin[cx][cy]) continue;
			if (a == cx && b == cy) continue;
			cx = a;
			cy = b;
			return;
		}
	}
}

// 0:위 1:아래 2:왼쪽 3:오른쪽
void block(int k)
{
	if (cd == 0) {
		if (k == 2) cd = 3;
		else if (k == 3) cd = 2;
		else cd = 1;
	}
	else if (cd == 1) {
		if (k == 1) cd = 3;
		else if (k == 4) cd = 2;
		else cd = 0;
	}
	else if (cd == 2) {
		if (k == 1) cd = 0;
		else if (k == 2) cd = 1;
		else cd = 3;
	}
	else {
		if (k == 3) cd = 1;
		else if (k == 4) cd = 0;
		else cd = 2;
	}
}

int main()
{
	int testcase;
	cin >> testcase;

	for (int tc = 1; tc <= testcase; tc++) {
		cin >> N;
		for (int i = 0; i < 105; i++)
			for (int j = 0; j < 105; j++)
				pin[i][j] = 5;
		for (int i = 1; i <= N; i++)
			for (int j = 1; j <= N; j++)
				cin >> pin[i][j];

		int max_score = 0;
		for (int i = 1; i <= N; i++) {
			for (int j = 1; j <= N; j++) {
				if (pin[i][j] != 0) continue;
				for (int k = 0; k < 4; k++) {
					int score = 0;
					cx = i, cy = j, cd = k;
					while (true) {
						if (cd < 2) cx += cd == 0 ? -1 : 1;
						else cy += cd == 2 ? -1 : 1;

						if (cx == i && cy == j) break;
						else if (pin[cx][cy] == -1) break;
						else if (pin[cx][cy] > 5) wormhole();
						else if (pin[cx][cy] > 0) {
							block(pin[cx][cy]);
							score++;
						}
					}
					if (score > max_score) max_score = score;
				}
			}
		}
		cout << "#" << tc << " " << max_score << endl;
	}
	return 0;
}
