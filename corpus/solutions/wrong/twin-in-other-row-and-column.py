# expect: wrong-answer
# Looks for the twin in another row and another column, so a pair on one line does nothing.
def warp(r, c):
    for i in range(n):
        for j in range(n):
            if i != r and j != c and field[i][j] == field[r][c]:
                return i, j
    return r, c


T = int(input())
for t in range(T):
    n = int(input())
    field = [list(map(int, input().split())) for _ in range(n)]
    top = 0
    for sr, sc in [(i, j) for i in range(n) for j in range(n) if not field[i][j]]:
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            r, c, point = sr + dr, sc + dc, 0
            while (r, c) != (sr, sc):
                k = field[r][c] if 0 <= r < n and 0 <= c < n else 5
                if k == -1:
                    break
                if k >= 6:
                    r, c = warp(r, c)
                elif k:
                    point += 1
                    if (k, dr - dc) in ((1, 1), (3, -1)):
                        dr, dc = dc, dr
                    elif (k, dr + dc) in ((2, -1), (4, 1)):
                        dr, dc = -dc, -dr
                    else:
                        dr, dc = -dr, -dc
                r, c = r + dr, c + dc
            top = max(top, point)
    print("#%d %d" % (t + 1, top))
