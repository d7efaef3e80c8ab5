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

using Bits = unsigned __int128;
static Bits rowBits[W], colBits[W];

static inline int above(Bits b, int i) {
    b >>= i + 1;
    uint64_t low = (uint64_t)b;
    return i + 1 + (low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(b >> 64)));
}
static inline int below(Bits b, int i) {
    b &= ((Bits)1 << i) - 1;
    uint64_t high = (uint64_t)(b >> 64);
    return high ? 127 - __builtin_clzll(high) : 63 - __builtin_clzll((uint64_t)b);
}

static int play(int sr, int sc, int d) {
    int r = sr, c = sc, hits = 0;
    for (;;) {
        if (d < 2) {
            int to = d ? above(colBits[c], r) : below(colBits[c], r);
            if (c == sc && (sr - r) * (sr - to) < 0) return hits;
            r = to;
        } else {
            int to = d == 3 ? above(rowBits[r], c) : below(rowBits[r], c);
            if (r == sr && (sc - c) * (sc - to) < 0) return hits;
            c = to;
        }
        int p = r * W + c, v = grid[p];
        if (v < 0) return hits;
        if (v > 5) { r = twin[p] / W; c = twin[p] % W; continue; }
        int e = TURN[v][d];
        if (e == (d ^ 1)) return 2 * hits + 1;
        d = e;
        ++hits;
    }
}

// A board that maps onto itself needs only half of its starts.
constexpr int MIRRORED[6] = {0, 4, 3, 2, 1, 5};
constexpr int HALF_TURNED[6] = {0, 3, 4, 1, 2, 5};
constexpr int TRANSPOSED[6] = {0, 3, 2, 1, 4, 5};

template <class Map>
static bool symmetric(Map image, const int* shape) {
    for (int r = 1; r <= n; ++r)
        for (int c = 1; c <= n; ++c) {
            int p = r * W + c, q = image(p), v = grid[p], w = grid[q];
            if (v > 5) {
                if (w <= 5 || twin[q] != image(twin[p])) return false;
            } else if (std::max(w, 0) != shape[std::max(v, 0)]) {
                return false;
            }
        }
    return true;
}

int best_score(const std::vector<std::vector<int>>& rows) {
    load(rows);
    for (int i = 0; i <= n + 1; ++i) rowBits[i] = colBits[i] = 0;
    for (int r = 0; r <= n + 1; ++r)
        for (int c = 0; c <= n + 1; ++c)
            if (grid[r * W + c]) rowBits[r] |= (Bits)1 << c, colBits[c] |= (Bits)1 << r;
    int lastRow = n, lastCol = n;
    bool triangle = false;
    if (symmetric([](int p) { return p / W * W + n + 1 - p % W; }, MIRRORED)) lastCol = (n + 1) / 2;
    else if (symmetric([](int p) { return (n + 1) * (W + 1) - p; }, HALF_TURNED)) lastRow = (n + 1) / 2;
    else if (symmetric([](int p) { return p % W * W + p / W; }, TRANSPOSED)) triangle = true;
    int best = 0;
    for (int r = 1; r <= lastRow; ++r)
        for (int c = triangle ? r : 1; c <= lastCol; ++c) {
            if (grid[r * W + c]) continue;
            for (int d = 0; d < 4; ++d) best = std::max(best, play(r, c, d));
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
