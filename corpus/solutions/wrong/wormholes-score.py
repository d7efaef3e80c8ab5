# expect: wrong-answer
# Counts a point for every cell that is not empty, wormholes included.
def path(y, x, dy, dx):
    start = y, x
    while True:
        y += dy
        x += dx
        tile = mat[y][x] if min(y, x) >= 0 and max(y, x) < size else 5
        if tile < 0 or (y, x) == start:
            return
        yield tile
        if tile >= 6:
            y, x = [(i, j) for i, j, v in gates if v == tile and (i, j) != (y, x)][0]
        elif tile == 1 and dy > dx or tile == 3 and dy < dx:
            dy, dx = dx, dy
        elif tile == 2 and dy < -dx or tile == 4 and dy > -dx:
            dy, dx = -dx, -dy
        elif tile:
            dy, dx = -dy, -dx


lines = []
for case in range(1, 1 + int(input())):
    size = int(input())
    mat = [tuple(map(int, input().split())) for _ in range(size)]
    flat = [(i, j, v) for i, row in enumerate(mat) for j, v in enumerate(row)]
    gates = [item for item in flat if item[2] >= 6]
    totals = [0]
    for i, j, v in flat:
        if v == 0:
            for way in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
                totals.append(sum(map(bool, path(i, j, *way))))
    lines.append(f"#{case} {max(totals)}")
print("\n".join(lines))
