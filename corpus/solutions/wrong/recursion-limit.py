# expect: stack-overflow
# Recurses once a step, so a game of about 1,000 steps passes Python's recursion limit.
D = ((-1, 0), (0, 1), (1, 0), (0, -1))
B = ((2, 3, 1, 0), (1, 3, 0, 2), (3, 2, 0, 1), (2, 0, 3, 1), (2, 3, 0, 1))


def dfs(y, x, d):
    y, x = y + D[d][0], x + D[d][1]
    if y in (-1, N) or x in (-1, N):
        return 1 + dfs(y, x, (d + 2) % 4)
    if (y, x) == origin or G[y][x] == -1:
        return 0
    if G[y][x] == 0:
        return dfs(y, x, d)
    if G[y][x] <= 5:
        return 1 + dfs(y, x, B[G[y][x] - 1][d])
    return dfs(*link[y, x], d)


for tc in range(int(input())):
    N = int(input())
    G = [[int(s) for s in input().split()] for _ in range(N)]
    ends = sorted((G[y][x], (y, x)) for y in range(N) for x in range(N) if G[y][x] > 5)
    link = {ends[i][1]: ends[i ^ 1][1] for i in range(len(ends))}
    ans = 0
    for k in range(N * N):
        origin = divmod(k, N)
        if G[k // N][k % N] == 0:
            for d in range(4):
                ans = max(ans, dfs(*origin, d))
    print(f"#{tc + 1} {ans}")
