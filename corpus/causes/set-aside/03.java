import java.util.*;
import java.util.stream.IntStream;

class Solution {
    static final int[] VY = {-1, 1, 0, 0};
    static final int[] VX = {0, 0, -1, 1};
    static final String[] SHAPE = {"0123", "1302", "3012", "2031", "1230", "1032"};

    static int w;
    static int[] flat;
    static int[] link;

    static int follow(int home, int dir) {
        int pos = home;
        int hits = 0;
        while (true) {
            pos += VY[dir] * w + VX[dir];
            int tile = flat[pos];
            if (pos == home || tile < 0) {
                return hits;
            }
            if (tile > 5) {
                pos = link[tile] - pos;
            } else if (tile > 0) {
                dir = SHAPE[tile].charAt(dir) - '0';
                hits++;
            }
        }
    }

    static int bestAt(int pos) {
        int best = 0;
        if (flat[pos - w] != 0) {
            best = Math.max(best, Math.max(follow(pos, 0), follow(pos, 1)));
        }
        if (flat[pos - 1] != 0) {
            best = Math.max(best, Math.max(follow(pos, 2), follow(pos, 3)));
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rounds = in.nextInt();
        for (int round = 1; round <= rounds; round++) {
            int n = in.nextInt();
            w = n + 2;
            flat = new int[w * w];
            link = new int[11];
            Arrays.fill(flat, 5);
            for (int y = 1; y <= n; y++) {
                for (int x = 1; x <= n; x++) {
                    int tile = in.nextInt();
                    flat[y * w + x] = tile;
                    if (tile > 5) {
                        link[tile] += y * w + x;
                    }
                }
            }
            int answer = IntStream.range(0, w * w)
                    .filter(p -> flat[p] == 0)
                    .map(Solution::bestAt)
                    .max()
                    .orElse(0);
            System.out.println(String.format("#%d %d", round, answer));
        }
    }
}
