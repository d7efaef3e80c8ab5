// expect: wrong-answer|endless-loop
// Compares boxed cell numbers with ==, so a pair's first wormhole is not recognised from cell 128 on.
import java.util.*;

public class Solution {
  static int[][] area;
  static Integer[][] ends;

  static long score(int n, int startRow, int startCol, int heading) {
    String[] exits = {"SENW", "ENSW", "WNES", "SWEN", "SNEW"};
    char facing = "NSWE".charAt(heading);
    int row = startRow, col = startCol;
    long score = 0;
    while (true) {
      if (facing == 'N') row--;
      else if (facing == 'S') row++;
      else if (facing == 'W') col--;
      else col++;
      int item = Math.min(row, col) < 0 || Math.max(row, col) >= n ? 5 : area[row][col];
      if (item == -1 || row == startRow && col == startCol) return score;
      if (item > 5) {
        Integer here = row * n + col;
        Integer there = ends[item][0] == here ? ends[item][1] : ends[item][0];
        row = there / n;
        col = there % n;
      } else if (item > 0) {
        facing = exits[item - 1].charAt("NSWE".indexOf(facing));
        score++;
      }
    }
  }

  public static void main(String[] args) {
    Scanner reader = new Scanner(System.in);
    int tests = reader.nextInt();
    for (int test = 1; test <= tests; test++) {
      int n = reader.nextInt();
      area = new int[n][n];
      ends = new Integer[11][2];
      for (int id = 0; id < n * n; id++) {
        int item = area[id / n][id % n] = reader.nextInt();
        if (item > 5) ends[item][ends[item][0] == null ? 0 : 1] = id;
      }
      long best = 0;
      for (int id = 0; id < n * n; id++)
        for (int h = 0; h < 4; h++)
          if (area[id / n][id % n] == 0) best = Math.max(best, score(n, id / n, id % n, h));
      System.out.println(String.format("#%d %d", test, best));
    }
  }
}
