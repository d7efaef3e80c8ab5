import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Solution {
	static int N, max;
	static int[][] map;
	// ¿ì ÇÏ ÁÂ »ó
	static int[] di = { 0, 1, 0, -1 };
	static int[] dj = { 1, 0, -1, 0 };
	static int[][] change = { {}, { 2, 0, 3, 1 }, { 2, 3, 1, 0 }, { 1, 3, 0, 2 }, { 3, 2, 0, 1 }, { 2, 3, 0, 1 } };
	static int[] sumI, sumJ;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int T = Integer.parseInt(br.readLine().trim());
		for (int t = 1; t <= T; t++) {
			N = Integer.parseInt(br.readLine().trim());
			map = new int[N][N];
			sumI = new int[11];
			sumJ = new int[11];
			for (int i = 0; i < N; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				for (int j = 0; j < N; j++) {
					map[i][j] = Integer.parseInt(st.nextToken());
					if (map[i][j] > 5) { // ¿úÈ¦ ÁÂÇ¥ÀÇ ÇÕ
						sumI[map[i][j]] += i;
						sumJ[map[i][j]] += j;
					}
				}
			}
			for (int i = 0; i < N; i++) {
				for (int j = 0; j < N; j++) {
					if (map[i][j] != 0) continue;
					for (int d = 0; d < 4; d++) go(i, j, d);
				}
			}
			System.out.println("#" + t + " " + max);
		}
	}

	static void go(int si, int sj, int d) {
		int i = si, j = sj, cnt = 0;
		while (true) {
			i += di[d];
			j += dj[d];
			if (i < 0 || j < 0 || i >= N || j >= N) { // º®
				d = change[5][d];
				cnt++;
				continue;
			}
			int now = map[i][j];
			if (now == -1 || (i == si && j == sj)) break; // °ÔÀÓ ³¡
			if (now > 5) {
				i = sumI[now] - i;
				j = sumJ[now] - j;
			} else if (now > 0) { // ºí·Ï
				d = change[now][d];
				cnt++;
			}
		}
		if (cnt > max) max = cnt;
	}
}
