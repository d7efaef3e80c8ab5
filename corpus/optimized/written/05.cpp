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

// A step can be undone, so the states fall into cycles and chains between black holes.
constexpr int MAX_ORBIT = 4 * CELLS;
static bool done[CELLS][4];
static short orbit[2 * MAX_ORBIT];
static int prefix[2 * MAX_ORBIT + 1];
static uint16_t nextAt[CELLS];
static unsigned seen[CELLS], stamp;
static int best;

static void walk(int p0, int d0) {
    int len = 0, hits = 0, p = p0, d = d0;
    bool cycle = true;
    do {
        done[p][d] = true;
        orbit[len] = p;
        prefix[len++] = hits;
        p += STEP[d];
        int v = grid[p];
        if (v < 0) { cycle = false; break; }
        if (v > 5) p = twin[p];
        else if (v) d = TURN[v][d], ++hits;
    } while (p != p0 || d != d0);
    if (hits <= best) return;
    int total = len;
    if (cycle) {
        for (int i = 0; i < len; ++i) orbit[len + i] = orbit[i], prefix[len + i] = prefix[i] + hits;
        total = 2 * len;
    }
    ++stamp;
    for (int i = total - 1; i >= 0; --i) {
        int q = orbit[i];
        if (grid[q]) continue;
        if (i < len) best = std::max(best, (seen[q] == stamp ? prefix[nextAt[q]] : hits) - prefix[i]);
        seen[q] = stamp;
        nextAt[q] = i;
    }
}

int best_score(const std::vector<std::vector<int>>& rows) {
    load(rows);
    std::memset(done, 0, sizeof done);
    std::memset(seen, 0, sizeof seen);
    stamp = 0;
    best = 0;
    for (int kind : {-1, 0})
        for (int r = 1; r <= n; ++r)
            for (int c = 1; c <= n; ++c) {
                int p = r * W + c;
                if (grid[p] != kind) continue;
                for (int d = 0; d < 4; ++d)
                    if (!done[p][d]) walk(p, d);
            }
    return best;
}

// Input and output.
static char input[1 << 16];
static size_t at, filled;

static inline int nextChar() {
    if (at == filled) {
        filled = std::fread(input, 1, sizeof input, stdin);
        at = 0;
        if (!filled) return -1;
    }
    return input[at++];
}

static int readInt() {
    int ch = nextChar();
    while (ch != -1 && ch <= ' ') ch = nextChar();
    bool negative = ch == '-';
    if (negative) ch = nextChar();
    int v = 0;
    for (; ch >= '0'; ch = nextChar()) v = v * 10 + ch - '0';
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
