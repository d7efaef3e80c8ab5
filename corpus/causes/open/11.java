import java.io.*;
import java.util.*;

public class Solution {
	static int N;
	static int[][] map;
	static int r, c, dir;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
		int TC = Integer.parseInt(br.readLine());
		for (int tc = 1; tc <= TC; tc++) {
			N = Integer.parseInt(br.readLine());
			map = new int[N][];
			for (int i = 0; i < N; i++)
				map[i] = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();

			int ans = 0;
			for (int i = 0; i < N; i++)
				for (int j = 0; j < N; j++)
					if (map[i][j] == 0)
						for (int d = 0; d < 4; d++)
							ans = Math.max(ans, game(i, j, d));
			bw.write("#" + tc + " " + ans + "\n");
		}
		bw.flush();
	}

	static int game(int sr, int sc, int sd) {
		r = sr;
		c = sc;
		dir = sd;
		int cnt = 0;
		do {
			switch (dir) {
			case 0: r--; break;
			case 1: c++; break;
			case 2: r++; break;
			case 3: c--; break;
			}
			int type = (r < 0 || c < 0 || r > N - 1 || c > N - 1) ? 5 : map[r][c];
			if (type == -1)
				break;
			if (type > 5) {
				teleport(type);
			} else if (type > 0) {
				cnt++;
				if (type < 5 && dir == (type + 1) % 4)
					dir = (dir + 3) % 4;
				else if (type < 5 && dir == (type + 2) % 4)
					dir = (dir + 1) % 4;
				else
					dir = (dir + 2) % 4;
			}
		} while (!(r == sr && c == sc));
		return cnt;
	}

	static void teleport(int type) {
		for (int i = 0; i < N; i++) {
			for (int j = 0; j < N; j++) {
				if (map[i][j] == type) {
					r = i;
					c = j;
					return;
				}
			}
		}
	}
}
