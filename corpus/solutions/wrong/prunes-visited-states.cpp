// expect: wrong-answer
// Skips a start whose cell and heading an earlier game passed through.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>

int N, A[102][102];
bool visited[102][102][4];
const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
const int nd[6][4] = {{0, 1, 2, 3}, {2, 3, 1, 0}, {1, 3, 0, 2},
                      {3, 2, 0, 1}, {2, 0, 3, 1}, {2, 3, 0, 1}};

int main() {
  int T;
  scanf("%d", &T);
  for (int t = 1; t <= T; t++) {
    scanf("%d", &N);
    memset(visited, 0, sizeof visited);
    for (auto& row : A) std::fill(row, row + N + 2, 5);
    std::vector<std::pair<int, int>> w[11];
    for (int i = 1; i <= N; i++)
      for (int j = 1; j <= N; j++) {
        scanf("%d", &A[i][j]);
        if (A[i][j] > 5) w[A[i][j]].emplace_back(i, j);
      }
    int ans = 0;
    for (int i = 1; i <= N; i++)
      for (int j = 1; j <= N; j++)
        for (int k = 0; k < 4; k++) {
          if (A[i][j] || visited[i][j][k]) continue;
          int y = i, x = j, d = k, s = 0;
          while (1) {
            visited[y][x][d] = true;
            y += dy[d], x += dx[d];
            int v = A[y][x];
            if (v < 0 || (y == i && x == j)) break;
            if (v > 5) {
              auto p = w[v][w[v][0] == std::make_pair(y, x)];
              y = p.first, x = p.second;
            } else {
              d = nd[v][d], s += v > 0;
            }
          }
          ans = std::max(ans, s);
        }
    printf("#%d %d\n", t, ans);
  }
}
