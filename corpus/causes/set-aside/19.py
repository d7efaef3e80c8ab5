from itertools import product

DIRS = ((1, 0), (0, 1), (-1, 0), (0, -1))
NEXT = (
    (0, 1, 2, 3),
    (1, 3, 0, 2),
    (2, 3, 1, 0),
    (2, 0, 3, 1),
    (3, 2, 0, 1),
    (2, 3, 0, 1),
)


def roll(pan, tunnel, r, c, d):
    got = 0
    while True:
        a, b = DIRS[d]
        r, c = r + a, c + b
        now = pan[r][c]
        if now == -1:
            return got, (r, c)
        if now > 5:
            ends = tunnel[now]
            r, c = ends[0] if ends[1] == (r, c) else ends[1]
        elif now:
            got, d = got + 1, NEXT[now][d]


def solution(n):
    # 오른쪽과 아래에 벽을 두면 인덱스 -1 도 벽이 된다
    pan = [list(map(int, input().split())) + [5] for _ in range(n)]
    pan.append([5] * (n + 1))
    tunnel = {}
    for r, c in product(range(n), repeat=2):
        if pan[r][c] > 5:
            tunnel[pan[r][c]] = tunnel.get(pan[r][c], []) + [(r, c)]

    answer = 0
    for r, c in product(range(n), repeat=2):
        if pan[r][c] != 0:
            continue
        trial = pan[:]
        trial[r][c] = -1
        for d in range(4):
            got, end = roll(trial, tunnel, r, c, d)
            if got > answer and end == (r, c):
                answer = got
    return answer


for tc in range(1, int(input()) + 1):
    print(f'#{tc}', solution(int(input())))
