#include <stdio.h>

int n, board[100][100];
enum { U, D, L, R };
const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
const int turn[5][4] = {{D, R, U, L}, {R, U, D, L}, {L, U, R, D}, {D, L, R, U}, {D, U, R, L}};

void jump(int& r, int& c) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      if (i != r && j != c && board[i][j] == board[r][c]) {
        r = i, c = j;
        return;
      }
    }
  }
}

int play(int start_r, int start_c, int d) {
  int r = start_r, c = start_c, score = 0;
  while (true) {
    r += dr[d], c += dc[d];
    bool is_wall = r < 0 || r >= n || c < 0 || c >= n;
    int tile = is_wall ? 5 : board[r][c];
    if (tile == -1 || (r == start_r && c == start_c)) return score;
    if (tile >= 6) {
      jump(r, c);
    } else if (tile >= 1) {
      d = turn[tile - 1][d];
      score++;
    }
  }
}

int main() {
  int cases;
  scanf("%d", &cases);
  for (int t = 1; t <= cases; t++) {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &board[i / n][i % n]);
    int best = 0;
    for (int i = 0; i < n * n * 4; i++) {
      if (board[i / 4 / n][i / 4 % n] != 0) continue;
      int score = play(i / 4 / n, i / 4 % n, i % 4);
      if (score > best) best = score;
    }
    printf("#%d %d\n", t, best);
  }
}
