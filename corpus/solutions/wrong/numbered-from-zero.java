// expect: output-format
// The answers are right, but the cases are numbered from 0.
import java.util.Scanner;
import java.util.stream.IntStream;

public class Solution {
  private final int side;
  private final int[] tiles, successor;

  Solution(Scanner input) {
    side = input.nextInt() + 2;
    tiles = new int[side * side];
    int[] total = new int[11], shift = {1, side, -1, -side};
    for (int p = 0; p < tiles.length; p++) {
      boolean rim = p < side || p >= tiles.length - side || (p + 1) % side < 2;
      tiles[p] = rim ? 5 : input.nextInt();
      if (tiles[p] > 5) total[tiles[p]] += p;
    }
    successor = new int[tiles.length * 4];
    for (int state = 0; state < successor.length; state++) {
      int p = state / 4, d = state % 4, tile = tiles[p];
      if (tile > 5) p = total[tile] - p;
      else if (tile == 5) d += 2;
      else if (tile > 0) d += new int[] {3, 1, 2, 2}[Math.floorMod(d - tile, 4)];
      successor[state] = (p + shift[d % 4]) * 4 + d % 4;
    }
  }

  int follow(int first) {
    int hits = 0;
    for (int s = successor[first]; s / 4 != first / 4 && tiles[s / 4] >= 0; s = successor[s])
      if (s % 4 != successor[s] % 4) hits++;
    return hits;
  }

  int best() {
    return IntStream.range(0, successor.length).filter(s -> tiles[s / 4] == 0).map(this::follow).max().orElse(0);
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    int count = input.nextInt();
    for (int t = 0; t < count; t++) System.out.println("#" + t + " " + new Solution(input).best());
  }
}
