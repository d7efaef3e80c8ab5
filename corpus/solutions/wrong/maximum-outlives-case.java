// expect: wrong-answer
// Keeps the maximum in a static field that is never reset between cases.
import java.util.*;

public class Solution {
  static int n, max;
  static int[][] board;

  static class Ball {
    int x, y, vx, vy, score;

    void step() {
      x += vx;
      y += vy;
      int b = board[y][x], ox = vx, oy = vy;
      if (b > 5) teleport(b);
      if (b < 1 || b > 5) return;
      score++;
      boolean back = b == 1 && oy > ox || b == 3 && ox > oy;
      boolean slash = b == 2 && ox + oy < 0 || b == 4 && ox + oy > 0;
      vx = back ? oy : slash ? -oy : -ox;
      vy = back ? ox : slash ? -ox : -oy;
    }

    void teleport(int b) {
      for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
          if (board[i][j] == b && (i != y || j != x)) {
            y = i;
            x = j;
            return;
          }
    }

    void play(int sx, int sy, int d) {
      x = sx;
      y = sy;
      vx = (d - 1) % 2;
      vy = (d - 2) % 2;
      do step();
      while (board[y][x] != -1 && (x != sx || y != sy));
      max = Math.max(max, score);
    }
  }

  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    int count = s.nextInt();
    for (int t = 1; t <= count; t++) {
      n = s.nextInt();
      board = new int[n + 2][n + 2];
      for (int i = 0; i < n + 2; i++) board[0][i] = board[i][0] = board[n + 1][i] = board[i][n + 1] = 5;
      for (int y = 1; y <= n; y++) for (int x = 1; x <= n; x++) board[y][x] = s.nextInt();
      for (int y = 1; y <= n; y++)
        for (int x = 1; x <= n; x++)
          if (board[y][x] == 0) for (int d = 0; d < 4; d++) new Ball().play(x, y, d);
      System.out.println("#" + t + " " + max);
    }
  }
}
