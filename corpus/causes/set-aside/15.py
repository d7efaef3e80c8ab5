# 핀볼 게임
dr = [0, -1, 0, 1]  # 좌 상 우 하
dc = [-1, 0, 1, 0]
change = [[0, 1, 2, 3], [1, 3, 0, 2], [3, 2, 0, 1],
          [2, 0, 3, 1], [2, 3, 1, 0], [2, 3, 0, 1]]


def is_in(r, c):
    return -1 < r < N and -1 < c < N


def pinball(sr, sc, d):
    global max_v
    r, c = sr + dr[d], sc + dc[d]
    cnt = 0
    while r != sr or c != sc:
        if not is_in(r, c):  # 벽
            cnt += 1
            r, c = r + dr[d], c + dc[d]
            d = (d + 2) % 4
            continue
        k = MAP[r][c]
        if k == -1:
            break
        if k >= 6:  # 웜홀
            r, c = [p for p in hole[k - 6] if p != (r, c)][0]
        elif k >= 1:  # 블록
            cnt += 1
            d = change[k][d]
        r, c = r + dr[d], c + dc[d]
    if max_v < cnt:
        max_v = cnt


T = int(input())
for t in range(1, T + 1):
    N = int(input())
    MAP = [list(map(int, input().split())) for _ in range(N)]
    hole = [[], [], [], [], []]
    for i in range(N):
        for j in range(N):
            if MAP[i][j] >= 6:
                hole[MAP[i][j] - 6].append((i, j))
    max_v = 0
    for i in range(N):
        for j in range(N):
            if MAP[i][j] == 0:
                for d in range(4):
                    pinball(i, j, d)
    print(f'#{t} {max_v}')
