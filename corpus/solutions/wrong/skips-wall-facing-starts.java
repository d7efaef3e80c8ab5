// expect: wrong-answer
// Does not try a start whose first step leaves the board.
import java.io.*;

public class Solution {
  static final int[][] DELTA = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  static final String TURNS = "1302" + "3012" + "2031" + "1230" + "1032";
  static StreamTokenizer tok = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
  static int size;
  static int[] grid;

  static int read() throws IOException {
    tok.nextToken();
    return (int) tok.nval;
  }

  static boolean inside(int r, int c) {
    return 0 <= r && r < size && 0 <= c && c < size;
  }

  static int launch(int origin, int dir) {
    int r = origin / size + DELTA[dir][0], c = origin % size + DELTA[dir][1], points = 0;
    if (!inside(r, c)) return 0;
    for (; ; r += DELTA[dir][0], c += DELTA[dir][1]) {
      int id = r * size + c, type = inside(r, c) ? grid[id] : 5;
      if (type < 0 || type == 0 && id == origin) return points;
      if (type > 5) {
        int other = 0;
        while (other == id || grid[other] != type) other++;
        r = other / size;
        c = other % size;
      } else if (type > 0) {
        dir = TURNS.charAt(type * 4 - 4 + dir) - '0';
        points++;
      }
    }
  }

  public static void main(String[] args) throws IOException {
    int total = read();
    for (int no = 1; no <= total; no++) {
      size = read();
      grid = new int[size * size];
      for (int i = 0; i < grid.length; i++) grid[i] = read();
      int answer = 0;
      for (int s = 0; s < grid.length * 4; s++)
        if (grid[s / 4] == 0) answer = Math.max(answer, launch(s / 4, s % 4));
      System.out.println("#" + no + " " + answer);
    }
  }
}
