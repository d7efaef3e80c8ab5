# 방향: 0 우, 1 좌, 2 하, 3 상
move = [(0, 1), (0, -1), (1, 0), (-1, 0)]
table = [
    [],
    [1, 3, 0, 2],
    [1, 2, 3, 0],
    [2, 0, 3, 1],
    [3, 0, 1, 2],
    [1, 0, 3, 2],
]

def other(x, y):
    for i, j in holes:
        if arr[i][j] == arr[x][y] and (i != x and j != y):
            return i, j
    return x, y

def game(sx, sy, d):
    x, y, cnt = sx, sy, 0
    while 1:
        x, y = x + move[d][0], y + move[d][1]
        if arr[x][y] == -1:  # 블랙홀
            break
        if x == sx and y == sy:  # 제자리
            break
        if 1 <= arr[x][y] <= 5:
            d = table[arr[x][y]][d]
            cnt += 1
        elif arr[x][y] >= 6:
            x, y = other(x, y)
    return cnt

T = int(input())
for tc in range(1, T+1):
    N = int(input())
    arr = [[5]*(N+2)]
    for _ in range(N):
        arr.append([5] + list(map(int, input().split())) + [5])
    arr.append([5]*(N+2))
    holes = [(i, j) for i in range(N+2) for j in range(N+2) if arr[i][j] > 5]
    result = 0
    for i in range(1, N+1):
        for j in range(1, N+1):
            if not arr[i][j]:
                for k in range(4):
                    result = max(result, game(i, j, k))
    print('#{} {}'.format(tc, result))
