T = int(input())

for test_case in range(1, T + 1):
    n = int(input())
    data = []
    for i in range(n):
        data.append(list(map(int, input().split())))

    partner = [[None] * n for i in range(n)]
    temp = [None] * 11
    for i in range(n):
        for j in range(n):
            k = data[i][j]
            if k >= 6:
                if temp[k] is None:
                    temp[k] = [i, j]
                else:
                    partner[i][j] = temp[k]
                    partner[temp[k][0]][temp[k][1]] = [i, j]

    step_x = [-1, 0, 1, 0]
    step_y = [0, -1, 0, 1]
    one = [2, 0, 3, 1]
    two = [3, 2, 0, 1]
    three = [1, 3, 0, 2]
    four = [2, 3, 1, 0]
    five = [2, 3, 0, 1]
    shapes = [one, two, three, four, five]

    scores = set()
    scores.add(0)
    for i in range(n):
        for j in range(n):
            if data[i][j] != 0:
                continue
            for first in range(1, 4):
                x = i
                y = j
                go = first
                count = 0
                playing = True
                while playing:
                    x = x + step_x[go]
                    y = y + step_y[go]
                    if x == -1 or x == n or y == -1 or y == n:
                        go = five[go]
                        count =+ 1
                    elif data[x][y] == -1 or [x, y] == [i, j]:
                        playing = False
                    elif data[x][y] >= 6:
                        x, y = partner[x][y]
                    elif data[x][y] >= 1:
                        go = shapes[data[x][y] - 1][go]
                        count += 1
                scores.add(count)

    print("#{} {}".format(test_case, max(scores)))
