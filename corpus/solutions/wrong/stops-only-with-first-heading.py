# expect: wrong-answer
# Ends at the start cell only when the ball also has its first heading.
from itertools import product

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
CORNERS = {
    (1, DOWN): RIGHT, (1, LEFT): UP, (2, UP): RIGHT, (2, LEFT): DOWN,
    (3, UP): LEFT, (3, RIGHT): DOWN, (4, DOWN): LEFT, (4, RIGHT): UP,
}


class Table:
    def __init__(self):
        self.n = int(input())
        self.rows = [[*map(int, input().split()), 5] for _ in range(self.n)] + [[5] * (self.n + 1)]

    def find(self, kind):
        return [(r, c) for r, c in product(range(self.n), repeat=2) if self.rows[r][c] == kind]

    def play(self, first):
        ((r, c), way), score = first, 0
        while True:
            r, c = r + way[0], c + way[1]
            kind = self.rows[r][c]
            if kind == -1 or ((r, c), way) == first:
                return score
            if kind > 5:
                ((r, c),) = set(self.find(kind)) - {(r, c)}
            elif kind:
                way = CORNERS.get((kind, way), (-way[0], -way[1]))
                score += 1


for t in range(int(input())):
    table = Table()
    states = product(table.find(0), (UP, DOWN, LEFT, RIGHT))
    print(f"#{t + 1} {max(map(table.play, states), default=0)}")
