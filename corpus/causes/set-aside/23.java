import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;

public class Solution {

    private static final int EMPTY = 0;
    private static final int BLACK_HOLE = -1;
    private static final int[] ROW_STEP = {0, -1, 0, 1};
    private static final int[] COL_STEP = {-1, 0, 1, 0};
    private static final int[][] REFLECTION = {
        {1, 3, 0, 2},
        {3, 2, 0, 1},
        {2, 0, 3, 1},
        {2, 3, 1, 0},
        {2, 1, 0, 1},
    };

    private static class Cell {
        final int row;
        final int col;
        final int type;
        Cell twin;

        Cell(int row, int col, int type) {
            this.row = row;
            this.col = col;
            this.type = type;
        }
    }

    private static int play(Cell[][] cells, Cell start, int direction) {
        Cell current = start;
        int points = 0;
        do {
            int row = current.row + ROW_STEP[direction];
            int col = current.col + COL_STEP[direction];
            if (Math.min(row, col) < 0 || Math.max(row, col) == cells.length) {
                direction = (direction + 2) % 4;
                points++;
            } else {
                current = cells[row][col];
            }
            if (current.twin != null) {
                current = current.twin;
            } else if (current.type > EMPTY) {
                direction = REFLECTION[current.type - 1][direction];
                points++;
            }
        } while (current != start && current.type != BLACK_HOLE);
        return points;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int caseCount = Integer.parseInt(in.readLine().trim());
        for (int caseNo = 1; caseNo <= caseCount; caseNo++) {
            int n = Integer.parseInt(in.readLine().trim());
            Cell[][] cells = new Cell[n][n];
            Cell[] firstSeen = new Cell[11];
            Deque<Cell> starts = new ArrayDeque<>();
            for (int row = 0; row < n; row++) {
                String[] parts = in.readLine().trim().split("\\s+");
                for (int col = 0; col < n; col++) {
                    Cell cell = new Cell(row, col, Integer.parseInt(parts[col]));
                    cells[row][col] = cell;
                    if (cell.type == EMPTY) {
                        starts.add(cell);
                    } else if (cell.type > 5 && firstSeen[cell.type] == null) {
                        firstSeen[cell.type] = cell;
                    } else if (cell.type > 5) {
                        cell.twin = firstSeen[cell.type];
                        cell.twin.twin = cell;
                    }
                }
            }
            int best = 0;
            while (!starts.isEmpty()) {
                Cell start = starts.poll();
                for (int direction = 0; direction < 4; direction++) {
                    best = Math.max(best, play(cells, start, direction));
                }
            }
            System.out.println("#" + caseNo + " " + best);
        }
    }
}
