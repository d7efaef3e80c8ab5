import java.awt.Point;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.HashMap;

public class Solution {
  private static final int[][] DELTA = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
  private static final int[][] BOUNCE = {
    null, {1, 3, 0, 2}, {3, 2, 0, 1}, {2, 0, 3, 1}, {2, 3, 1, 0}, {2, 3, 0, 1}
  };

  private final int[][] board;
  private final HashMap<Point, Point> exit = new HashMap<>();

  Solution(BufferedReader reader) throws Exception {
    int n = Integer.parseInt(reader.readLine().trim());
    board = new int[n + 2][n + 2];
    for (int[] line : board) {
      Arrays.fill(line, 5);
    }
    Point[] waiting = new Point[11];
    for (int x = 1; x <= n; x++) {
      String[] words = reader.readLine().trim().split(" ");
      for (int y = 1; y <= n; y++) {
        int value = Integer.parseInt(words[y - 1]);
        board[x][y] = value;
        if (value < 6) {
          continue;
        }
        Point here = new Point(x, y);
        if (waiting[value] != null) {
          exit.put(here, waiting[value]);
          exit.put(waiting[value], here);
        }
        waiting[value] = here;
      }
    }
  }

  int score(Point origin, int heading) {
    Point ball = new Point(origin);
    boolean[] used = new boolean[11];
    int score = 0;
    while (true) {
      ball.translate(DELTA[heading][0], DELTA[heading][1]);
      int value = board[ball.x][ball.y];
      if (value == -1 || ball.equals(origin)) {
        return score;
      } else if (value >= 6) {
        if (used[value]) {
          return score;
        }
        used[value] = true;
        ball.setLocation(exit.get(ball));
      } else if (value >= 1) {
        heading = BOUNCE[value][heading];
        score++;
      }
    }
  }

  int highScore() {
    int high = 0;
    for (int x = 0; x < board.length; x++) {
      for (int y = 0; y < board.length; y++) {
        for (int heading = 0; heading < 4 && board[x][y] == 0; heading++) {
          high = Math.max(high, score(new Point(x, y), heading));
        }
      }
    }
    return high;
  }

  public static void main(String[] args) throws Exception {
    BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    StringBuilder sb = new StringBuilder();
    int total = Integer.parseInt(reader.readLine().trim());
    for (int i = 1; i <= total; i++) {
      sb.append('#').append(i).append(' ').append(new Solution(reader).highScore()).append('\n');
    }
    System.out.print(sb);
  }
}
