// expect: endless-loop|wrong-answer
// Ends a game only in a black hole.
import java.io.*;
import java.util.*;

public class Solution {
  public static void main(String[] args) throws Exception {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int cases = Integer.parseInt(in.readLine().trim());
    for (int c = 1; c <= cases; c++) {
      int n = Integer.parseInt(in.readLine().trim());
      List<Integer> all = new ArrayList<>(Collections.nCopies(n + 1, 5));
      for (int i = 0; i < n; i++) {
        all.add(5);
        for (String word : in.readLine().split(" ")) all.add(Integer.valueOf(word));
      }
      all.addAll(Collections.nCopies(n + 2, 5));
      long high = 0;
      for (int p = 0; p < all.size(); p++)
        if (all.get(p) == 0)
          for (int d = 0; d < 4; d++) high = Math.max(high, drop(all, n + 1, p, d));
      System.out.println("#" + c + " " + high);
    }
  }

  private static long drop(List<Integer> all, int width, int p, int d) {
    int[] offset = {-width, 1, width, -1};
    long score = 0;
    while (all.get(p) != -1) {
      p += offset[d];
      int v = all.get(p);
      if (v >= 1 && v <= 5) score++;
      switch (v) {
        case -1: case 0: break;
        case 1: d = d == 2 ? 1 : d == 3 ? 0 : d ^ 2; break;
        case 2: d = d == 0 ? 1 : d == 3 ? 2 : d ^ 2; break;
        case 3: d = d == 0 ? 3 : d == 1 ? 2 : d ^ 2; break;
        case 4: d = d == 2 ? 3 : d == 1 ? 0 : d ^ 2; break;
        case 5: d ^= 2; break;
        default: p = all.indexOf(v) + all.lastIndexOf(v) - p;
      }
    }
    return score;
  }
}
