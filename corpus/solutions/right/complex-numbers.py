# expect: pass
# Keeps the board in a dict keyed by complex numbers and reads all input at once.
import sys

SLOPES = {1: {1j: 1, -1: -1j}, 2: {-1j: 1, -1: 1j}, 3: {-1j: -1, 1: 1j}, 4: {1j: -1, 1: -1j}, 5: {}}


def scores(board):
    holes = [z for z in board if board[z] > 5]
    twin = {a: b for a in holes for b in holes if a != b and board[a] == board[b]}
    for start in (z for z in board if board[z] == 0):
        for v in (1, -1, 1j, -1j):
            z, hits = start + v, 0
            while z != start and (kind := board.get(z, 5)) >= 0:
                if kind in SLOPES:
                    v = SLOPES[kind].get(v, -v)
                    hits += 1
                elif kind:
                    z = twin[z]
                z += v
            yield hits


def main():
    numbers = map(int, sys.stdin.buffer.read().split())
    for case in range(next(numbers)):
        n = next(numbers)
        board = {complex(x, y): next(numbers) for y in range(n) for x in range(n)}
        print(f"#{case + 1} {max(scores(board), default=0)}")


if __name__ == "__main__":
    main()
