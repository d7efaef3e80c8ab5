import java.util.Scanner;

public class Solution
{
    static int N, startX, startY;
    static int[][] grid;
    static int[][] warp;
    static int[] mx = {0, 0, 1, -1};
    static int[] my = {1, -1, 0, 0};
    static int[][] next = {
        {0, 1, 2, 3},
        {1, 3, 0, 2},
        {1, 2, 3, 0},
        {2, 0, 3, 1},
        {3, 0, 1, 2},
        {1, 0, 3, 2}
    };

    // 반대로 튕기면 왔던 길을 그대로 되돌아간다
    static int move(int x, int y, int dir)
    {
        int turns = 0;
        while (true)
        {
            x += mx[dir];
            y += my[dir];
            if (x < 0 || x == N || y < 0 || y == N)
                return turns * 2 + 1;
            int g = grid[x][y];
            if (g == -1 || (x == startX && y == startY))
                return turns;
            if (g >= 6)
            {
                int o = (warp[g][0] == x && warp[g][1] == y) ? 2 : 0;
                x = warp[g][o];
                y = warp[g][o + 1];
            }
            else if (g >= 1)
            {
                if (next[g][dir] == (dir ^ 1))
                    return turns * 2 + 1;
                dir = next[g][dir];
                turns++;
            }
        }
    }

    public static void main(String args[]) throws Exception
    {
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        for (int test_case = 1; test_case <= T; test_case++)
        {
            N = sc.nextInt();
            grid = new int[N][N];
            warp = new int[11][4];
            for (int x = 0; x < N; x++)
                for (int y = 0; y < N; y++)
                {
                    int g = grid[x][y] = sc.nextInt();
                    if (g >= 6)
                        warp[g] = new int[] {x, y, warp[g][0], warp[g][1]};
                }
            int answer = 0;
            for (startX = 0; startX < N; startX++)
                for (startY = 0; startY < N; startY++)
                    if (grid[startX][startY] <= 0)
                        for (int dir = 0; dir < 4; dir++)
                            answer = Math.max(answer, move(startX, startY, dir));
            System.out.println("#" + test_case + " " + answer);
        }
    }
}
