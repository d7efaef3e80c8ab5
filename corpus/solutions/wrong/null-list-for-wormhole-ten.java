// expect: crash
// Creates lists for wormholes 6 to 9 only, so wormhole 10 throws a NullPointerException.
import java.util.ArrayDeque;
import java.util.Scanner;

public class Solution {
  static final int[] TURN = {0, 0x1302, 0x3012, 0x2031, 0x1230, 0x1032};

  @SuppressWarnings("unchecked")
  static int solve(Scanner scan) {
    int n = scan.nextInt(), result = 0;
    int[] map = new int[128 * (n + 2)], move = {-128, 128, -1, 1};
    java.util.Arrays.fill(map, 5);
    ArrayDeque<Integer>[] worm = new ArrayDeque[11];
    for (int i = 6; i < 10; i++) worm[i] = new ArrayDeque<>();
    ArrayDeque<int[]> queue = new ArrayDeque<>();
    for (int r = 1; r <= n; r++)
      for (int c = 1; c <= n; c++) {
        int p = r << 7 | c;
        map[p] = scan.nextInt();
        if (map[p] >= 6) worm[map[p]].add(p);
        if (map[p] == 0) for (int d = 0; d < 4; d++) queue.add(new int[] {p, d});
      }
    while (!queue.isEmpty()) {
      int[] job = queue.poll();
      int d = job[1], count = 0;
      for (int p = job[0] + move[d]; p != job[0] && map[p] != -1; p += move[d]) {
        if (map[p] >= 6) {
          p ^= worm[map[p]].peekFirst() ^ worm[map[p]].peekLast();
        } else if (map[p] != 0) {
          d = TURN[map[p]] >> (12 - 4 * d) & 3;
          count++;
        }
      }
      result = Math.max(result, count);
    }
    return result;
  }

  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    int t = scan.nextInt();
    for (int i = 1; i <= t; i++) System.out.println("#" + i + " " + solve(scan));
  }
}
