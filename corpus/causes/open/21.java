package swea.mock;

import java.io.*;
import java.util.*;

public class Solution {

	static class Hole {
		int no, x, y;

		Hole(int no, int x, int y) {
			this.no = no;
			this.x = x;
			this.y = y;
		}
	}

	static final int[] DX = { -1, 1, 0, 0 };
	static final int[] DY = { 0, 0, -1, 1 };
	static ArrayList<Hole> holes = new ArrayList<>();
	static int[][] arr = new int[102][102];
	static int n;

	static int turn(int block, int dir) {
		switch (block) {
		case 1:
			if (dir == 1) return 3;
			if (dir == 2) return 0;
			break;
		case 2:
			if (dir == 0) return 3;
			if (dir == 2) return 1;
			break;
		case 3:
			if (dir == 0) return 2;
			if (dir == 3) return 1;
			break;
		case 4:
			if (dir == 1) return 3;
			if (dir == 3) return 0;
			break;
		}
		return dir % 2 == 0 ? dir + 1 : dir - 1;
	}

	static int start(int sx, int sy, int dir) {
		int x = sx + DX[dir], y = sy + DY[dir];
		int point = 0;
		while (arr[x][y] != -1 && !(x == sx && y == sy)) {
			int cur = arr[x][y];
			if (cur >= 1 && cur <= 5) {
				dir = turn(cur, dir);
				point++;
			} else if (cur >= 6) {
				for (Hole h : holes) {
					if (h.no == cur && !(h.x == x && h.y == y) && h.x <= n && h.y <= n) {
						x = h.x;
						y = h.y;
						break;
					}
				}
			}
			x += DX[dir];
			y += DY[dir];
		}
		return point;
	}

	public static void main(String[] args) throws Exception {
		StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
		in.nextToken();
		int T = (int) in.nval;
		for (int tc = 1; tc <= T; tc++) {
			in.nextToken();
			n = (int) in.nval;
			for (int[] row : arr) Arrays.fill(row, 5);
			for (int i = 1; i <= n; i++) {
				for (int j = 1; j <= n; j++) {
					in.nextToken();
					arr[i][j] = (int) in.nval;
					if (arr[i][j] >= 6) holes.add(new Hole(arr[i][j], i, j));
				}
			}
			int res = 0;
			for (int i = 1; i <= n; i++)
				for (int j = 1; j <= n; j++)
					for (int k = 0; k < 4; k++)
						if (arr[i][j] == 0) res = Math.max(res, start(i, j, k));
			System.out.println("#" + tc + " " + res);
		}
	}
}
