def solve(n, a):
	pos = {}
	for i in range(n):
		for j in range(n):
			if a[i][j] > 5:
				pos[a[i][j]] = pos.get(a[i][j], ()) + (i, j)
	# 1 up, 2 down, 3 left, 4 right
	di = [0, -1, 1, 0, 0]
	dj = [0, 0, 0, -1, 1]
	to = ['', '02413', '04123', '03142', '02341', '02143']
	ans = 0
	for s in range(n * n):
		si, sj = divmod(s, n)
		if a[si][sj] != 0:
			continue
		for d in (1, 2, 3, 4):
			i, j, p = si, sj, 0
			while True:
				i += di[d]
				j += dj[d]
				if i < 0:
					i, d, p = 0, 2, p + 1
				elif i == n:
					i, d, p = n - 1, 1, p + 1
				elif j < 0:
					j, d, p = 0, 3, p + 1
				elif j == n:
					j, d, p = n - 1, 3, p + 1
				v = a[i][j]
				if v < 0 or (i == si and j == sj):
					break
				if v > 5:
					i1, j1, i2, j2 = pos[v]
					i, j = i1 + i2 - i, j1 + j2 - j
				elif v:
					d = int(to[v][d])
					p += 1
			ans = max(ans, p)
	return ans


out = []
for t in range(int(input())):
	n = int(input())
	a = [[int(s) for s in input().split()] for i in range(n)]
	out.append('#%d %d' % (t + 1, solve(n, a)))
print('\n'.join(out))
