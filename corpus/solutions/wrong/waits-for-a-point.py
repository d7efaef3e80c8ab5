# expect: endless-loop
# Ends at the start only once it has scored, so it circles for ever between two wormholes.
import sys
from collections import defaultdict

input = sys.stdin.readline
turn = ["", "2031", "2310", "1302", "3201", "2301"]


def solution():
    n = int(input())
    w = n + 2
    line = [5] * w
    for _ in range(n):
        line += [5] + list(map(int, input().split())) + [5]
    line += [5] * w
    spots = defaultdict(list)
    for index, kind in enumerate(line):
        spots[kind].append(index)
    step = (1, w, -1, -w)
    answer = 0
    for home in spots[0]:
        for d in range(4):
            now, point = home, 0
            while line[now] != -1 and not (now == home and point > 0):
                now += step[d]
                if line[now] > 5:
                    now = sum(spots[line[now]]) - now
                elif line[now] > 0:
                    d = int(turn[line[now]][d])
                    point += 1
            answer = max(answer, point)
    return answer


for test in range(1, int(input()) + 1):
    print("#" + str(test), solution())
