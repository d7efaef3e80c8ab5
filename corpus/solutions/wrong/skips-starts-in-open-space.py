# expect: wrong-answer
# Skips a start whose four neighbours are empty, trusting a start beside a piece to do as well.
def best_score(n, tiles):
    w = n + 2
    around = (-w, 1, w, -1)
    bend = {1: (2, 3, 1, 0), 2: (1, 3, 0, 2), 3: (3, 2, 0, 1), 4: (2, 0, 3, 1), 5: (2, 3, 0, 1)}
    best = 0
    for start, tile in enumerate(tiles):
        if tile or not any(tiles[start + a] for a in around):
            continue
        for facing in range(4):
            earned = 0
            ball = start + around[facing]
            while ball != start and tiles[ball] != -1:
                tile = tiles[ball]
                if tile in bend:
                    facing = bend[tile][facing]
                    earned += 1
                elif tile:
                    first = tiles.index(tile)
                    ball = first if first != ball else tiles.index(tile, first + 1)
                ball += around[facing]
            if earned > best:
                best = earned
    return best


def read_case():
    n = int(input())
    rim = "5 " * (n + 2)
    body = "".join(f"5 {input()} 5 " for _ in range(n))
    return n, [int(word) for word in (rim + body + rim).split()]


for case_no in range(1, int(input()) + 1):
    print("#", case_no, " ", best_score(*read_case()), sep="")
