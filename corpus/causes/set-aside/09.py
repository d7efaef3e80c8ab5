def hit(block, d):
  if block == 1 and d == 'down':
    d = 'right'
  elif block == 1 and d == 'left':
    d = 'up'
  elif block == 2 and d == 'up':
    d = 'right'
  elif block == 2 and d == 'left':
    d = 'down'
  elif block == 3 and d == 'up':
    d = 'left'
  elif block == 3 and d == 'right':
    d = 'down'
  elif block == 4 and d == 'down':
    d = 'left'
  elif block == 4 and d == 'right':
    d == 'up'
  else:
    d = back[d]
  return d

def find(num, y, x):
  for i, line in enumerate(game):
    for j, e in enumerate(line):
      if e == num and (i, j) != (y, x):
        return i, j

def start(sy, sx, d):
  y, x, s = sy, sx, 0
  while True:
    if d == 'up': y -= 1
    elif d == 'down': y += 1
    elif d == 'left': x -= 1
    else: x += 1
    e = game[y][x] if y in span and x in span else 5
    if e == -1 or (y == sy and x == sx):
      return s
    if e > 5:
      y, x = find(e, y, x)
    elif e > 0:
      d = hit(e, d)
      s += 1

back = dict(up='down', down='up', left='right', right='left')
for tc in range(int(input())):
  span = range(int(input()))
  game = [tuple(map(int, input().split())) for _ in span]
  ans = 0
  for y in span:
    for x in span:
      if game[y][x] == 0:
        ans = max([ans] + [start(y, x, d) for d in back])
  print('#', tc + 1, ' ', ans, sep='')
