class Pinball:
    TURN = {
        (1, 1, 0): (0, 1), (1, 0, -1): (-1, 0),
        (2, -1, 0): (0, 1), (2, 0, -1): (1, 0),
        (3, -1, 0): (0, -1), (3, 0, 1): (1, 0),
        (4, 1, 0): (0, -1), (4, 0, 1): (-1, 0),
    }

    def __init__(self):
        self.n = int(input())
        self.cells = {}
        self.gates = {}
        for i in range(self.n):
            for j, word in enumerate(input().split()):
                self.cells[i, j] = int(word)
                if int(word) >= 6:
                    self.gates.setdefault(int(word), []).append((i, j))

    def play(self, origin, vi, vj):
        pos = origin
        earned = 0
        while True:
            pos = (pos[0] + vi, pos[1] + vj)
            kind = self.cells.get(pos, 5)
            if kind == -1 or pos == origin:
                return earned
            if kind >= 6:
                a, b = self.gates[kind]
                if pos == a:
                    pos = b
                if pos == b:
                    pos = a
            elif kind >= 1:
                vi, vj = self.TURN.get((kind, vi, vj), (-vi, -vj))
                earned += 1

    def best(self):
        scores = [0]
        for (i, j), kind in self.cells.items():
            for vi, vj in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                if kind == 0 and (i + vi, j + vj) in self.cells:
                    scores.append(self.play((i, j), vi, vj))
        return max(scores)


if __name__ == "__main__":
    for t in range(int(input())):
        print("#" + str(t + 1), Pinball().best())
