#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <unordered_map>
#include <vector>

// Headings: up, down, left, right. The grid is framed with square blocks.
constexpr int W = 102, CELLS = W * W;
constexpr int STEP[4] = {-W, W, -1, 1};
constexpr int TURN[6][4] = {{0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
static int n;
static signed char grid[CELLS];
static int twin[CELLS];

static void load(const std::vector<std::vector<int>>& rows) {
    n = (int)rows.size();
    std::memset(grid, 5, (n + 2) * W);
    int first[11] = {};
    for (int r = 0; r < n; ++r)
        for (int c = 0; c < n; ++c) {
            int p = (r + 1) * W + c + 1, v = rows[r][c];
            grid[p] = (signed char)v;
            if (v < 6) continue;
            if (first[v]) twin[p] = first[v], twin[first[v]] = p;
            else first[v] = p;
        }
}

// Cell borders that one ball can cross are united; the slopes of a set bound its score.
static int parent[2 * CELLS];
static int slopes[2 * CELLS];

static inline int side(int p, int d) { return 2 * (d & 1 ? p : p + STEP[d]) + (d >> 1); }
static int find(int x) {
    while (parent[x] != x) x = parent[x] = parent[parent[x]];
    return x;
}
static void unite(int a, int b, int extra) {
    a = find(a), b = find(b);
    if (a > b) std::swap(a, b);
    int sum = slopes[a] + extra + (a != b ? slopes[b] : 0);
    parent[b] = a;
    slopes[a] = sum;
}

static int play(int start, int d) {
    int hits = 0;
    for (int p = start + STEP[d]; p != start; p += STEP[d]) {
        int v = grid[p];
        if (!v) continue;
        if (v < 0) break;
        if (v > 5) { p = twin[p]; continue; }
        int e = TURN[v][d];
        if (e == (d ^ 1)) return 2 * hits + 1;
        d = e;
        ++hits;
    }
    return hits;
}

int best_score(const std::vector<std::vector<int>>& rows) {
    load(rows);
    for (int i = 0; i < 2 * (n + 2) * W; ++i) parent[i] = i, slopes[i] = 0;
    std::vector<int> empty;
    for (int r = 1; r <= n; ++r)
        for (int c = 1; c <= n; ++c) {
            int p = r * W + c, v = grid[p];
            if (v == 0) {
                empty.push_back(p);
                unite(side(p, 0), side(p, 1), 0);
                unite(side(p, 2), side(p, 3), 0);
            } else if (v > 5) {
                for (int d : {1, 3}) unite(side(p, d ^ 1), side(twin[p], d), 0);
            } else if (v > 0 && v < 5) {
                unite(side(p, v == 1 || v == 4 ? 0 : 1), side(p, v <= 2 ? 3 : 2), 1);
            }
        }
    int best = 0;
    for (int p : empty)
        for (int d = 0; d < 4; ++d)
            if (2 * slopes[find(side(p, d))] + 1 > best) best = std::max(best, play(p, d));
    return best;
}

// Input and output.
static char input[1 << 16];
static size_t at, filled;

static bool refill() {
    filled = std::fread(input, 1, sizeof input, stdin);
    at = 0;
    return filled > 0;
}

static int readInt() {
    for (;; ++at) {
        if (at == filled && !refill()) return 0;
        if (input[at] >= '0') break;
    }
    bool negative = at > 0 && input[at - 1] == '-';
    int v = 0;
    while ((at < filled || refill()) && input[at] >= '0') v = v * 10 + input[at++] - '0';
    return negative ? -v : v;
}

int main() {
    int cases = readInt();
    std::vector<std::vector<int>> rows;
    for (int t = 1; t <= cases; ++t) {
        int size = readInt();
        rows.assign(size, std::vector<int>(size));
        for (auto& row : rows)
            for (int& v : row) v = readInt();
        std::printf("#%d %d\n", t, best_score(rows));
    }
    return 0;
}
