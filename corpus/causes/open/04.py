import sys
sys.stdin = open("input.txt", "r")

dy = [-1, 1, 0, 0]
dx = [0, 0, -1, 1]
rev = [1, 0, 3, 2]
tri = [None, [1, 3, 0, 2], [3, 0, 1, 2], [2, 0, 3, 1], [1, 2, 3, 0], rev]

T = int(input())
for test_case in range(1, T + 1):
    N = int(input())
    board = []
    worm = [[] for _ in range(11)]
    empty = []
    for y in range(N):
        line = list(map(int, input().split()))
        board.append(line)
        for x in range(N):
            if line[x] == 0:
                empty.append((y, x))
            elif line[x] > 5:
                worm[line[x]].append((y, x))

    answer = 0
    for sy, sx in empty:
        for sd in range(4):
            y, x, d = sy, sx, sd
            score = 0
            while True:
                ny = y + dy[d]
                nx = x + dx[d]
                if ny < 0 or ny >= N or nx < 0 or nx >= N:
                    d = rev[d]
                    score += 1
                    continue
                y, x = ny, nx
                num = board[y][x]
                if num == -1 or (y == sy and x == sx):
                    break
                if num > 5:
                    y, x = worm[num][1 - worm[num].index((y, x))]
                elif num > 0:
                    d = tri[num][d]
                    score += 1
            if score > answer:
                answer = score

    print("#%d %d" % (test_case, answer))
