# expect: wrong-answer
# Names a cell by its row and column digits run together, so (1, 11) passes for the start (11, 1).
import sys

WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def key(r, c):
    return f"{r}{c}"


def shoot(rows, holes, r, c, way):
    goal = key(r, c)
    bounces = 0
    while True:
        r, c = r + WAYS[way][0], c + WAYS[way][1]
        if not (0 <= r < len(rows) and 0 <= c < len(rows)):
            return bounces * 2 + 1
        word = rows[r][c]
        if word == "-1" or word == "0" and key(r, c) == goal:
            return bounces
        if word in holes:
            r, c = holes[word][holes[word][0] == (r, c)]
        elif word != "0":
            way = {"11": 0, "12": 3, "22": 1, "23": 0, "33": 2, "30": 1, "40": 3, "41": 2}.get(word + str(way))
            if way is None:
                return bounces * 2 + 1
            bounces += 1


text = iter(sys.stdin)
for index in range(int(next(text))):
    rows = [next(text).split() for _ in range(int(next(text)))]
    holes = {str(k): [] for k in range(6, 11)}
    free = []
    for r, row in enumerate(rows):
        for c, word in enumerate(row):
            if word == "0":
                free.append((r, c))
            elif word in holes:
                holes[word].append((r, c))
    top = max([0] + [shoot(rows, holes, r, c, way) for r, c in free for way in range(4)])
    sys.stdout.write(f"#{index + 1} {top}\n")
