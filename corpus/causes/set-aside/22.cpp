#include <cstdio>

enum Dir { EAST, SOUTH, WEST, NORTH };

struct Machine
{
	int size;
	signed char tile[100][100];
	int holeY[11], holeX[11];

	void Read()
	{
		scanf("%d", &size);
		for (int k = 0; k <= 10; ++k) holeY[k] = holeX[k] = 0;
		for (int y = 0; y < size; ++y)
			for (int x = 0; x < size; ++x)
			{
				int t;
				scanf("%d", &t);
				tile[y][x] = (signed char)t;
				if (t >= 6) holeY[t] ^= y, holeX[t] ^= x;
			}
	}

	int Tile(int y, int x)
	{
		return (unsigned)y < (unsigned)size && (unsigned)x < (unsigned)size ? tile[y][x] : 5;
	}

	int Shoot(int beginY, int beginX, Dir dir)
	{
		static const Dir next[5][4] = {
			{ WEST, EAST, NORTH, SOUTH },
			{ WEST, NORTH, SOUTH, EAST },
			{ SOUTH, NORTH, EAST, WEST },
			{ NORTH, WEST, EAST, SOUTH },
			{ WEST, NORTH, EAST, SOUTH },
		};
		int y = beginY, x = beginX, bumps = 0;
		while (true)
		{
			y += (dir == SOUTH) - (dir == NORTH);
			x += (dir == EAST) - (dir == WEST);
			int t = Tile(y, x);
			if (y == beginY && x == beginX)
				return bumps;
			if (t >= 6)
			{
				y ^= holeY[t];
				x ^= holeX[t];
			}
			else if (t >= 1)
			{
				dir = next[t - 1][dir];
				++bumps;
			}
		}
	}
} machine;

int main()
{
	int count;
	scanf("%d", &count);
	for (int index = 1; index <= count; ++index)
	{
		machine.Read();
		int most = 0;
		for (int y = 0; y < machine.size; ++y)
			for (int x = 0; x < machine.size; ++x)
			{
				if (machine.Tile(y, x) != 0) continue;
				for (int d = EAST; d <= NORTH; ++d)
				{
					int bumps = machine.Shoot(y, x, (Dir)d);
					if (most < bumps) most = bumps;
				}
			}
		printf("#%d %d\n", index, most);
	}
	return 0;
}
