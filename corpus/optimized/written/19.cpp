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

static short jump[CELLS][4];  // the next cell that is not empty

static void buildJumps() {
    for (int d : {0, 2})
        for (int r = 1; r <= n + 1; ++r)
            for (int c = 1; c <= n + 1; ++c) {
                int p = r * W + c, q = p + STEP[d];
                jump[p][d] = grid[q] ? q : jump[q][d];
            }
    for (int d : {1, 3})
        for (int r = n; r >= 0; --r)
            for (int c = n; c >= 0; --c) {
                int p = r * W + c, q = p + STEP[d];
                jump[p][d] = grid[q] ? q : jump[q][d];
            }
}

static int play(int start, int d) {
    // The ball is back when it flies along one of the start's two free runs.
    const short* ends = jump[start];
    int hits = 0, p = ends[d];
    for (;;) {
        int v = grid[p];
        if (v < 0) return hits;
        if (v > 5) {
            p = twin[p];
        } else {
            int e = TURN[v][d];
            if (e == (d ^ 1)) return 2 * hits + 1;
            d = e;
            ++hits;
        }
        if (p == ends[d ^ 1]) return hits;
        p = jump[p][d];
    }
}

static int search(const std::vector<std::vector<int>>& rows) {
    load(rows);
    buildJumps();
    int best = 0;
    for (int r = 1; r <= n; ++r)
        for (int c = 1; c <= n; ++c) {
            int p = r * W + c;
            if (grid[p]) continue;
            for (int d = 0; d < 4; ++d) best = std::max(best, play(p, d));
        }
    return best;
}

// Answers are remembered from case to case.
static std::string keyOf(const std::vector<std::vector<int>>& rows) {
    int size = (int)rows.size();
    std::string key;
    for (int r = 0; r < size; ++r)
        for (int c = 0; c < size; ++c)
            if (int v = rows[r][c]) key += {(char)r, (char)c, (char)v};
    return key;
}

int best_score(const std::vector<std::vector<int>>& rows) {
    static std::unordered_map<decltype(keyOf(rows)), int> known;
    auto [it, fresh] = known.try_emplace(keyOf(rows), 0);
    if (fresh) it->second = search(rows);
    return it->second;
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
