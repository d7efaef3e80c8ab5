#include <stdio.h>

struct ball { int x, y; char to; int score; };

int size;
int area[102][102];
int wx[11], wy[11];

void collide(struct ball *b, int kind)
{
	char t = b->to;

	switch (kind) {
	case 1:
		t = t == 'd' ? 'r' : t == 'l' ? 'u' : t == 'u' ? 'd' : 'l';
		break;
	case 2:
		t = t == 'u' ? 'r' : t == 'l' ? 'd' : t == 'd' ? 'u' : 'l';
		break;
	case 3:
		if (t == 'u') t = 'l';
		else if (t == 'l') t = 'r';
		else if (t == 'r') t = 'd';
		if (t == 'd') t = 'u';
		break;
	case 4:
		t = t == 'd' ? 'l' : t == 'r' ? 'u' : t == 'u' ? 'd' : 'r';
		break;
	default:
		t = t == 'u' ? 'd' : t == 'd' ? 'u' : t == 'l' ? 'r' : 'l';
	}
	b->to = t;
	b->score++;
}

int drop(int x0, int y0, char to)
{
	struct ball b = { x0, y0, to, 0 };

	while (1) {
		int kind;

		switch (b.to) {
		case 'u': b.y--; break;
		case 'd': b.y++; break;
		case 'l': b.x--; break;
		case 'r': b.x++; break;
		}
		kind = area[b.y][b.x];
		if (kind == -1) {
			break;
		} else if (kind == 0) {
			if (b.y == y0)
				break;
		} else if (kind < 6) {
			collide(&b, kind);
		} else {
			b.x = wx[kind] - b.x;
			b.y = wy[kind] - b.y;
		}
	}
	return b.score;
}

int main(void)
{
	int total, turn, x, y;
	const char *p;

	scanf("%d", &total);
	for (turn = 1; turn <= total; turn++) {
		int max = 0;

		scanf("%d", &size);
		for (x = 6; x <= 10; x++)
			wx[x] = wy[x] = 0;
		for (y = 0; y <= size + 1; y++)
			for (x = 0; x <= size + 1; x++) {
				int kind = 5;

				if (x >= 1 && x <= size && y >= 1 && y <= size)
					scanf("%d", &kind);
				area[y][x] = kind;
				if (kind > 5) {
					wx[kind] += x;
					wy[kind] += y;
				}
			}
		for (y = 1; y <= size; y++)
			for (x = 1; x <= size; x++)
				for (p = "udlr"; *p && area[y][x] == 0; p++) {
					int score = drop(x, y, *p);

					if (score > max)
						max = score;
				}
		printf("#%d %d\n", turn, max);
	}
	return 0;
}
