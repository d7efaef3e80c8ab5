import java.io.DataInputStream;
import java.io.IOException;
import java.util.Scanner;

public class Solution {
	static int N, holeCount;
	static int[][] A = new int[101][101];
	static int[][] id = new int[101][101];
	static int[] holeY = new int[10];
	static int[] holeX = new int[10];
	static int[] ay = { 0, 1, 0, -1 };
	static int[] ax = { 1, 0, -1, 0 };
	static int[][] to = {
		{ 2, 0, 3, 1 },
		{ 2, 3, 1, 0 },
		{ 1, 3, 0, 2 },
		{ 3, 2, 0, 1 },
		{ 2, 3, 0, 1 },
	};

	static void numberHoles() {
		holeCount = 0;
		for (int y = 1; y <= N; y++) {
			for (int x = 1; x <= N; x++) {
				if (A[y][x] < 6) continue;
				int k = holeCount++;
				id[y][x] = k;
				holeY[k] = y;
				holeX[k] = x;
			}
		}
	}

	static int process(int fy, int fx, int d) {
		int y = fy, x = fx, sum = 0;
		while (true) {
			y += ay[d];
			x += ax[d];
			if (y < 1) { y = 1; d = 1; sum++; }
			if (y > N) { y = N; d = 3; sum++; }
			if (x < 1) { x = 1; d = 0; sum++; }
			if (x > N) { x = N - 1; d = 2; sum++; }

			if (y == fy && x == fx) return sum;
			switch (A[y][x]) {
			case -1:
				return sum;
			case 0:
				break;
			case 1: case 2: case 3: case 4: case 5:
				d = to[A[y][x] - 1][d];
				sum++;
				break;
			default:
				int k = id[y][x] ^ 1;
				y = holeY[k];
				x = holeX[k];
			}
		}
	}

	public static void main(String[] args) throws IOException {
		Scanner s = new Scanner(new DataInputStream(System.in));
		int T = s.nextInt();
		for (int t = 1; t <= T; t++) {
			N = s.nextInt();
			for (int y = 1; y <= N; y++)
				for (int x = 1; x <= N; x++)
					A[y][x] = s.nextInt();
			numberHoles();
			int top = 0;
			for (int y = 1; y <= N; y++)
				for (int x = 1; x <= N; x++)
					for (int d = 0; d < 4; d++) {
						if (A[y][x] != 0) continue;
						int sum = process(y, x, d);
						if (top < sum) top = sum;
					}
			System.out.println("#" + t + " " + top);
		}
	}
}
