DR = (-1, 0, 1, 0)
DC = (0, 1, 0, -1)
BLOCK = {
    1: (2, 3, 1, 0),
    2: (1, 3, 0, 2),
    3: (3, 2, 0, 1),
    4: (2, 0, 3, 1),
    5: (2, 3, 0, 1),
}


def link(grid, n):
    warp = {}
    for num in range(6, 10):
        ends = [(r, c) for r in range(n) for c in range(n) if grid[r][c] == num]
        if ends:
            warp[ends[0]] = ends[1]
            warp[ends[1]] = ends[0]
    return warp


def shoot(grid, n, warp, start, d):
    r, c = start
    point = 0
    while True:
        r += DR[d]
        c += DC[d]
        if not (0 <= r < n and 0 <= c < n):
            d = (d + 2) % 4
            point += 1
        elif (r, c) == start or grid[r][c] == -1:
            return point
        elif grid[r][c] in BLOCK:
            d = BLOCK[grid[r][c]][d]
            point += 1
        elif (r, c) in warp:
            r, c = warp[(r, c)]


for case in range(1, int(input()) + 1):
    n = int(input())
    grid = [list(map(int, input().split())) for _ in range(n)]
    warp = link(grid, n)
    top = 0
    for r in range(n):
        for c in range(n):
            if grid[r][c] == 0:
                for d in range(4):
                    top = max(top, shoot(grid, n, warp, (r, c), d))
    print(f'#{case} {top}')
