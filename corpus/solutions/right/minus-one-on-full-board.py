# expect: pass
# Prints -1 for a board with no empty cell, which the judge never gives.
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]
block = [0, (1, 3, 0, 2), (3, 0, 1, 2), (2, 0, 3, 1), (1, 2, 3, 0), (1, 0, 3, 2)]


def game(sx, sy, d):
    x, y, cnt = sx, sy, 0
    while True:
        x += dx[d]
        y += dy[d]
        v = arr[x][y]
        if v == -1 or (x == sx and y == sy):
            return cnt
        if v > 5:
            a, b = worm[v]
            x, y = b if a == (x, y) else a
        elif v:
            d = block[v][d]
            cnt += 1


for tc in range(1, int(input()) + 1):
    N = int(input())
    arr = [[5] * (N + 2)] + [[5, *map(int, input().split()), 5] for _ in range(N)] + [[5] * (N + 2)]
    worm = [[] for _ in range(11)]
    for i in range(N + 2):
        for j in range(N + 2):
            if arr[i][j] > 5:
                worm[arr[i][j]].append((i, j))
    result = -1
    for i in range(N + 2):
        for j in range(N + 2):
            if arr[i][j] == 0:
                for k in range(4):
                    result = max(result, game(i, j, k))
    print("#{} {}".format(tc, result))
