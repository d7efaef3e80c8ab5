// expect: pass
// Has a package line and a public class with a Hangul name.
package swea.simulation;

import java.io.*;
import java.util.*;

public class 핀볼게임_5650 {
  static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
  static int[][] change = {{}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
  static int[][] map;
  static List<int[]> holes;

  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    StringBuilder sb = new StringBuilder();
    int T = Integer.parseInt(br.readLine());
    for (int tc = 1; tc <= T; tc++) {
      int N = Integer.parseInt(br.readLine());
      map = new int[N + 2][N + 2];
      holes = new ArrayList<>();
      for (int[] row : map) Arrays.fill(row, 5); // 벽은 5번 블록
      for (int r = 1; r <= N; r++) {
        StringTokenizer st = new StringTokenizer(br.readLine());
        for (int c = 1; c <= N; c++) {
          map[r][c] = Integer.parseInt(st.nextToken());
          if (map[r][c] >= 6) holes.add(new int[] {r, c});
        }
      }
      int ans = 0;
      for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++)
          for (int d = 0; d < 4 && map[r][c] == 0; d++) ans = Math.max(ans, go(r, c, d));
      sb.append("#").append(tc).append(" ").append(ans).append("\n");
    }
    System.out.print(sb);
  }

  static int go(int sr, int sc, int d) {
    int r = sr, c = sc, cnt = 0;
    while (true) {
      r += dr[d];
      c += dc[d];
      int v = map[r][c];
      if (v == -1 || r == sr && c == sc) return cnt;
      if (v >= 6) {
        for (int[] h : holes)
          if (map[h[0]][h[1]] == v && !(h[0] == r && h[1] == c)) {
            r = h[0];
            c = h[1];
            break;
          }
      } else if (v > 0) {
        d = change[v][d];
        cnt++;
      }
    }
  }
}
