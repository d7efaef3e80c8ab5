import java.util.*;

class Solution {
    enum Dir {
        UP(-1, 0), RIGHT(0, 1), DOWN(1, 0), LEFT(0, -1);

        final int dr, dc;

        Dir(int dr, int dc) {
            this.dr = dr;
            this.dc = dc;
        }

        Dir back() {
            return values()[(ordinal() + 2) % 4];
        }

        Dir hit(int block) {
            switch (block) {
                case 1: return this == DOWN ? RIGHT : this == LEFT ? UP : back();
                case 2: return this == UP ? RIGHT : this == LEFT ? DOWN : back();
                case 3: return this == UP ? LEFT : this == RIGHT ? DOWN : back();
                case 4: return this == DOWN ? LEFT : this == RIGHT ? UP : back();
                default: return back();
            }
        }
    }

    static int size;
    static int[][] cell;
    static Map<Integer, List<int[]>> portals;

    static int roll(int row, int col, Dir first) {
        int r = row, c = col, total = 0;
        Dir dir = first;
        for (;;) {
            r += dir.dr;
            c += dir.dc;
            if (r == row && c == col && dir == first) return total;
            boolean inside = r >= 0 && r < size && c >= 0 && c < size;
            int kind = inside ? cell[r][c] : 5;
            if (kind == -1) return total;
            if (kind >= 6) {
                List<int[]> ends = portals.get(kind);
                int[] to = ends.get(Arrays.equals(ends.get(0), new int[] {r, c}) ? 1 : 0);
                r = to[0];
                c = to[1];
            } else if (kind != 0) {
                dir = dir.hit(kind);
                total++;
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int cases = sc.nextInt();
        for (int no = 1; no <= cases; no++) {
            size = sc.nextInt();
            cell = new int[size][size];
            portals = new HashMap<>();
            for (int r = 0; r < size; r++) {
                for (int c = 0; c < size; c++) {
                    cell[r][c] = sc.nextInt();
                    if (cell[r][c] >= 6) {
                        portals.computeIfAbsent(cell[r][c], k -> new ArrayList<>()).add(new int[] {r, c});
                    }
                }
            }
            int best = 0;
            for (int r = 0; r < size; r++) {
                for (int c = 0; c < size - 1; c++) {
                    if (cell[r][c] != 0) continue;
                    for (Dir dir : Dir.values()) best = Math.max(best, roll(r, c, dir));
                }
            }
            System.out.printf("#%d %d%n", no, best);
        }
    }
}
