directions = {'U': (-1, 0), 'D': (1, 0), 'L': (0, -1), 'R': (0, 1)}
opposite = {'U': 'D', 'D': 'U', 'L': 'R', 'R': 'L'}
corner = {'1D': 'R', '1L': 'U', '2U': 'R', '2L': 'D',
          '3U': 'L', '3R': 'D', '4D': 'L', '4R': 'U'}


def find_wormholes():
    first, jump = {}, {}
    for row in range(size):
        for col in range(size):
            mark = table[row][col]
            if int(mark) < 6:
                continue
            if mark in first:
                jump[row, col] = first[mark]
                jump[first[mark]] = (row, row)
            else:
                first[mark] = (row, col)
    return jump


def simulate(start_row, start_col, way):
    score = 0
    row = start_row + directions[way][0]
    col = start_col + directions[way][1]
    while row < size and col < size:
        if row < 0 or col < 0:
            way = opposite[way]
            score += 1
        elif table[row][col] == '-1' or (row, col) == (start_row, start_col):
            break
        elif (row, col) in wormholes:
            row, col = wormholes[row, col]
        elif table[row][col] != '0':
            way = corner.get(table[row][col] + way, opposite[way])
            score += 1
        row += directions[way][0]
        col += directions[way][1]
    return score


for number in range(1, int(input()) + 1):
    size = int(input())
    table = [input().split() for _ in range(size)]
    wormholes = find_wormholes()
    scores = (simulate(row, col, way)
              for row in range(size) for col in range(size)
              if table[row][col] == '0' for way in 'UDLR')
    print(f"#{number} {max(scores, default=0)}")
