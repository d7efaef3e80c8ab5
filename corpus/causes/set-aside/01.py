from collections import defaultdict

# positions and headings are complex numbers: column + row * 1j
SLOPES = {
    1: {1j: 1, -1: -1j},
    2: {-1j: 1, -1: 1j},
    3: {-1j: -1, 1: 1j},
    4: {1j: -1, 1: -1j},
    5: {},
}


def trace(world, gates, start, v):
    z = start
    hit = []
    walls = 0
    while True:
        z += v
        if z not in world:
            v = -v
            walls += 1
            continue
        thing = world[z]
        if z == start or thing == -1:
            break
        if thing in SLOPES:
            if z in hit:
                break
            hit.append(z)
            v = SLOPES[thing].get(v, -v)
        elif thing:
            z = gates[thing] - z
    return len(set(hit)) + walls


def one_case():
    world = {}
    gates = defaultdict(complex)
    for row in range(int(input())):
        for col, thing in enumerate(map(int, input().split())):
            world[complex(col, row)] = thing
            if thing > 5:
                gates[thing] += complex(col, row)
    return max(trace(world, gates, z, v)
               for z in world if world[z] == 0
               for v in (1, 1j, -1, -1j))


for k in range(1, int(input()) + 1):
    print("#%d" % k, one_case())
