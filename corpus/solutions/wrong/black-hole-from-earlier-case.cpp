// expect: wrong-answer
// Tests for a black hole before the bounds, and so sees one left by an earlier, larger case.
#include <iostream>
using namespace std;

int MAP[110][110], N;
int wx[11][2], wy[11][2];
int dx[4] = {0, 0, -1, 1}, dy[4] = {-1, 1, 0, 0};

int Turn(int b, int d) {
  switch (b * 10 + d) {
    case 11:
    case 20: return 3;
    case 12:
    case 43: return 0;
    case 22:
    case 33: return 1;
    case 30:
    case 41: return 2;
  }
  return d ^ 1;
}

int Play(int sy, int sx, int d) {
  int y = sy, x = sx, Score = 0;
  while (true) {
    y += dy[d];
    x += dx[d];
    int b = MAP[y][x];
    if (b == -1 || (y == sy && x == sx)) return Score;
    if (y < 1 || x < 1 || y > N || x > N) b = 5;
    if (b >= 6) {
      int o = wy[b][0] == y && wx[b][0] == x;
      y = wy[b][o];
      x = wx[b][o];
    } else if (b >= 1) {
      d = Turn(b, d);
      Score++;
    }
  }
}

int main() {
  ios::sync_with_stdio(false);
  int Tc;
  cin >> Tc;
  for (int T = 1; T <= Tc; T++) {
    int Cnt[11] = {}, Answer = 0;
    cin >> N;
    for (int i = 1; i <= N; i++)
      for (int j = 1; j <= N; j++) {
        cin >> MAP[i][j];
        int b = MAP[i][j];
        if (b >= 6) wy[b][Cnt[b]] = i, wx[b][Cnt[b]++] = j;
      }
    for (int i = 1; i <= N; i++)
      for (int j = 1; j <= N; j++)
        for (int d = 0; d < 4; d++)
          if (MAP[i][j] == 0) Answer = max(Answer, Play(i, j, d));
    cout << "#" << T << " " << Answer << "\n";
  }
}
