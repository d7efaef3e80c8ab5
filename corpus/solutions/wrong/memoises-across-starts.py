# expect: wrong-answer
# Reuses an earlier start's score on reaching its cell and heading, though the end point differs.
MOVE = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
RULE = {k + 1: dict(zip("UDLR", s)) for k, s in enumerate("DRUL RUDL LURD DLRU DURL".split())}


def run(start, way):
    pos, total = start, 0
    while True:
        pos = pos[0] + MOVE[way][0], pos[1] + MOVE[way][1]
        thing = cells.get(pos, 5)
        if pos == start or thing == -1:
            return total
        if (pos, way) in memo:
            return total + memo[pos, way]
        if thing in RULE:
            way = RULE[thing][way]
            total += 1
        elif thing:
            pos = next(p for p in cells if cells[p] == thing and p != pos)


for number in range(1, int(input()) + 1):
    cells, memo = {}, {}
    for row in range(int(input())):
        for col, word in enumerate(input().split()):
            cells[row, col] = int(word)
    for place, value in cells.items():
        if value == 0:
            for heading in MOVE:
                memo[place, heading] = run(place, heading)
    print(f"#{number}", max(memo.values(), default=0))
