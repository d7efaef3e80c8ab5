package algo.sw5650;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Solution {

	static class Wormhole {
		int r1 = -1, c1, r2, c2;

		void add(int r, int c) {
			if (r1 == -1) {
				r1 = r;
				c1 = c;
			} else {
				r2 = r;
				c2 = c;
			}
		}
	}

	static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
	static StringTokenizer st = new StringTokenizer("");
	static int[] dr = { 0, 0, 1, -1 }, dc = { 1, -1, 0, 0 };
	static int[] packed = { 0, 1302, 1230, 2031, 3012, 1032 };
	static int[] unit = { 1000, 100, 10, 1 };
	static Wormhole[] wh = new Wormhole[5];
	static int[][] m;
	static int N;

	static int ni() throws Exception {
		while (!st.hasMoreTokens()) st = new StringTokenizer(br.readLine());
		return Integer.parseInt(st.nextToken());
	}

	static int sim(int R, int C, int d) {
		int cnt = 0;
		for (int r = R + dr[d], c = C + dc[d]; r != R || c != C; r += dr[d], c += dc[d]) {
			if (r < 0 || r >= N || c < 0 || c >= N) {
				d ^= 1;
				++cnt;
			} else if (m[r][c] == -1) {
				break;
			} else if (m[r][c] > 5) {
				Wormhole w = wh[m[r][c] - 6];
				if (r == w.r1 && c == w.c1) {
					r = w.r2;
					c = w.c2;
				} else {
					r = w.r1;
					c = w.c2;
				}
			} else if (m[r][c] > 0) {
				d = packed[m[r][c]] / unit[d] % 10;
				++cnt;
			}
		}
		return cnt;
	}

	public static void main(String[] args) throws Exception {
		for (int tc = 1, T = ni(); tc <= T; ++tc) {
			N = ni();
			m = new int[N][N];
			for (int i = 0; i < 5; ++i) wh[i] = new Wormhole();
			for (int r = 0; r < N; ++r)
				for (int c = 0; c < N; ++c)
					if ((m[r][c] = ni()) > 5) wh[m[r][c] - 6].add(r, c);
			int ans = 0;
			for (int r = 0; r < N; ++r)
				for (int c = 0; c < N; ++c)
					for (int d = 0; m[r][c] == 0 && d < 4; ++d)
						ans = Math.max(ans, sim(r, c, d));
			System.out.println("#" + tc + " " + ans);
		}
	}
}
