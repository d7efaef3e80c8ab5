// expect: pass
// Uses an enum for headings and describes each triangle by its two open sides.
import java.awt.Point;
import java.util.*;

class Solution {
  enum Way {
    N(0, -1), E(1, 0), S(0, 1), W(-1, 0);
    final int dx, dy;

    Way(int dx, int dy) {
      this.dx = dx;
      this.dy = dy;
    }

    Way back() {
      return values()[ordinal() ^ 2];
    }
  }

  static Way hit(int block, Way way) {
    Way side = way.back();
    if (block == 5) return side;
    Way a = Way.values()[block - 1], b = Way.values()[block % 4];
    return side == a ? b : side == b ? a : side;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int t = 1, last = in.nextInt(); t <= last; t++) {
      int n = in.nextInt(), best = 0;
      int[][] at = new int[n][n];
      Map<Integer, List<Point>> where = new HashMap<>();
      for (int i = 0; i < n * n; i++) {
        at[i % n][i / n] = in.nextInt();
        where.computeIfAbsent(at[i % n][i / n], k -> new ArrayList<>()).add(new Point(i % n, i / n));
      }
      for (Point start : where.getOrDefault(0, new ArrayList<>()))
        for (Way way : Way.values()) {
          Point ball = new Point(start);
          int score = 0, v;
          do {
            ball.translate(way.dx, way.dy);
            v = ball.x < 0 || ball.y < 0 || ball.x >= n || ball.y >= n ? 5 : at[ball.x][ball.y];
            if (v > 5) {
              ball.setLocation(where.get(v).get(1 - where.get(v).indexOf(ball)));
            } else if (v > 0) {
              way = hit(v, way);
              score++;
            }
          } while (v != -1 && !ball.equals(start));
          best = Math.max(best, score);
        }
      System.out.println("#" + t + " " + best);
    }
  }
}
