UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)

blocks = {
    1: {UP: DOWN, DOWN: RIGHT, LEFT: UP, RIGHT: LEFT},
    2: {UP: RIGHT, DOWN: UP, LEFT: UP, RIGHT: LEFT},
    3: {UP: LEFT, DOWN: UP, LEFT: RIGHT, RIGHT: DOWN},
    4: {UP: DOWN, DOWN: LEFT, LEFT: RIGHT, RIGHT: UP},
    5: {UP: DOWN, DOWN: UP, LEFT: RIGHT, RIGHT: LEFT},
}


def read_board():
    n = int(input())
    rows = [[5, *map(int, input().split()), 5] for _ in range(n)]
    return [[5] * (n + 2)] + rows + [[5] * (n + 2)]


def get_score(board, where, y0, x0, v):
    y, x = y0 + v[0], x0 + v[1]
    total = 0
    while board[y][x] != -1 and (y, x) != (y0, x0):
        cur = board[y][x]
        if cur in blocks:
            v = blocks[cur][v]
            total += 1
        elif cur:
            (y, x), = where[cur] - {(y, x)}
        y += v[0]
        x += v[1]
    return total


def main():
    for tc in range(int(input())):
        board = read_board()
        where = {k: set() for k in range(-1, 11)}
        for y, row in enumerate(board):
            for x, cur in enumerate(row):
                where[cur].add((y, x))
        best = 0
        for y, x in sorted(where[0]):
            for v in (UP, DOWN, LEFT, RIGHT):
                best = max(best, get_score(board, where, y, x, v))
        print('#{0} {1}'.format(tc + 1, best))


main()
