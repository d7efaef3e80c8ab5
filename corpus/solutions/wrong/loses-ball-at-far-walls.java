// expect: wrong-answer
// The loop's range test leaves out the right and bottom walls, so the ball is lost there.
import java.util.Scanner;

public class Solution {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    int[] di = {0, 1, 0, -1}, dj = {1, 0, -1, 0};
    int[][] next = {{2, 0, 3, 1}, {2, 3, 1, 0}, {1, 3, 0, 2}, {3, 2, 0, 1}, {2, 3, 0, 1}};
    int T = sc.nextInt();
    for (int tc = 1; tc <= T; tc++) {
      int N = sc.nextInt(), max = 0;
      int[][] a = new int[N + 2][N + 2];
      int[] si = new int[11], sj = new int[11];
      for (int i = 0; i <= N + 1; i++)
        for (int j = 0; j <= N + 1; j++) {
          a[i][j] = i % (N + 1) == 0 || j % (N + 1) == 0 ? 5 : sc.nextInt();
          if (a[i][j] > 5) {
            si[a[i][j]] += i;
            sj[a[i][j]] += j;
          }
        }
      for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++)
          for (int k = 0; k < 4; k++) {
            if (a[i][j] != 0) break;
            int d = k, y = i + di[d], x = j + dj[d], sum = 0;
            while (y >= 0 && x >= 0 && y <= N && x <= N) {
              int b = a[y][x];
              if (b < 0 || (y == i && x == j)) break;
              if (b > 5) {
                y = si[b] - y;
                x = sj[b] - x;
              } else if (b > 0) {
                d = next[b - 1][d];
                sum++;
              }
              y += di[d];
              x += dj[d];
            }
            if (sum > max) max = sum;
          }
      System.out.printf("#%d %d%n", tc, max);
    }
  }
}
