# expect: output-format
# The answers are right, but prints left from debugging stand among them.
T = int(input())
for test_case in range(1, T + 1):
    N = int(input())
    data = []
    pair = {}
    for i in range(N):
        data.append(list(map(int, input().split())))
        for j in range(N):
            if data[i][j] >= 6:
                pair.setdefault(data[i][j], []).append([i, j])
    print(pair)
    best = 0
    for i in range(N):
        for j in range(N):
            if data[i][j] != 0:
                continue
            for d in range(4):
                pos = [i, j]
                score = 0
                while 1:
                    pos[d // 2] += 1 if d % 2 else -1
                    num = 5 if -1 in pos or N in pos else data[pos[0]][pos[1]]
                    if num == -1 or pos == [i, j]:
                        break
                    if num >= 6:
                        pos = pair[num][1 - pair[num].index(pos)][:]
                    elif num >= 1:
                        d = [[1, 3, 2, 1, 1], [3, 0, 0, 2, 0], [0, 1, 3, 3, 3], [2, 2, 1, 0, 2]][d][num - 1]
                        score += 1
                if score > best:
                    best = score
                    print("start", i, j, "score", score)
    print(f"#{test_case} {best}")
