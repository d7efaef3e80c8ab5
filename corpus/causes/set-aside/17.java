import java.io.*;
import java.util.*;

public class Solution {
	static class Ball {
		int x, y, d, score;

		Ball(int x, int y, int d) {
			this.x = x;
			this.y = y;
			this.d = d;
		}
	}

	// 상, 좌, 하, 우
	static int[][] deltas = { { -1, 0 }, { 0, -1 }, { 1, 0 }, { 0, 1 } };
	// [들어온 방향][블록 번호]
	static int[][] reflect = {
			{ 0, 2, 3, 1, 2, 2 },
			{ 1, 0, 2, 3, 3, 3 },
			{ 2, 0, 0, 0, 1, 0 },
			{ 3, 1, 1, 2, 0, 1 } };
	static int[][] board;
	static int[][][] pair;

	static int simulation(int sx, int sy, int d) {
		Ball b = new Ball(sx, sy, d);
		while (true) {
			b.x += deltas[b.d][0];
			b.y += deltas[b.d][1];
			int num = board[b.x][b.y];
			// 종료 조건
			if (num == -1) break;
			if (b.x == sx && b.y == sy && b.score > 0) break;

			if (num >= 6) {
				int[] to = pair[num][0];
				if (to[0] == b.x && to[1] == b.y) to = pair[num][1];
				b.x = to[0];
				b.y = to[1];
			} else if (num >= 1) {
				b.d = reflect[b.d][num];
				b.score++;
			}
		}
		return b.score;
	}

	public static void main(String[] args) throws NumberFormatException, IOException {
		BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
		int T = Integer.parseInt(input.readLine().trim());
		for (int t = 1; t <= T; t++) {
			int N = Integer.parseInt(input.readLine().trim());
			board = new int[N + 2][N + 2];
			pair = new int[11][2][];
			// 가장자리는 5번 블록
			for (int i = 0; i < N + 2; i++) Arrays.fill(board[i], 5);
			for (int i = 1; i <= N; i++) {
				StringTokenizer tokens = new StringTokenizer(input.readLine());
				for (int j = 1; j <= N; j++) {
					int num = Integer.parseInt(tokens.nextToken());
					board[i][j] = num;
					if (num >= 6) pair[num][pair[num][0] == null ? 0 : 1] = new int[] { i, j };
				}
			}
			int result = 0;
			for (int i = 1; i <= N; i++)
				for (int j = 1; j <= N; j++)
					for (int d = 0; d < 4; d++)
						if (board[i][j] == 0) result = Math.max(result, simulation(i, j, d));
			System.out.println("#" + t + " " + result);
		}
	}
}
