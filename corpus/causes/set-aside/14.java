import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Solution {

    static final int U = 0, R = 1, D = 2, L = 3;
    static final int[] dRow = {-1, 0, 1, 0};
    static final int[] dCol = {0, 1, 0, -1};
    static final int[][] AFTER = {
            {U, R, D, L},
            {D, L, R, U},
            {R, L, U, D},
            {L, D, U, R},
            {D, U, L, R},
            {D, L, U, R}};

    static int length;
    static int[][] field;
    static List<int[]> wormholes;

    static boolean inRange(int row, int col) {
        return 0 <= row && row < length && 0 <= col && col < length;
    }

    static int playGame(int startRow, int startCol, int way) {
        int row = startRow;
        int col = startCol;
        int score = 0;
        while (true) {
            if (inRange(row + dRow[way], col + dCol[way])) {
                row += dRow[way];
                col += dCol[way];
            } else {
                if (way == L) way = R;
                else if (way == R) way = L;
                else if (way == D) way = U;
                if (way == U) way = D;
                score++;
            }
            int item = field[row][col];
            if (item == -1) return score;
            if (row == startRow && col == startCol) return score;
            if (1 <= item && item <= 5) {
                way = AFTER[item][way];
                score++;
            }
            if (item >= 6) {
                for (int[] w : wormholes) {
                    if (field[w[0]][w[1]] != item || (w[0] == row && w[1] == col)) continue;
                    row = w[0];
                    col = w[1];
                    break;
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int testCount = scanner.nextInt();
        for (int test = 1; test <= testCount; test++) {
            length = scanner.nextInt();
            field = new int[length][length];
            wormholes = new ArrayList<>();
            for (int row = 0; row < length; row++) {
                for (int col = 0; col < length; col++) {
                    field[row][col] = scanner.nextInt();
                    if (field[row][col] >= 6) wormholes.add(new int[]{row, col});
                }
            }
            int maxScore = 0;
            for (int row = 0; row < length; row++) {
                for (int col = 0; col < length; col++) {
                    if (field[row][col] != 0) continue;
                    for (int way = U; way <= L; way++) {
                        maxScore = Math.max(maxScore, playGame(row, col, way));
                    }
                }
            }
            System.out.println("#" + test + " " + maxScore);
        }
        scanner.close();
    }
}
