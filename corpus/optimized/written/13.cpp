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

// A track runs between two ends (a flat face or a black hole), or is a ring.
struct Stop { int cell, hits; };
struct Track { int from, to, hits; bool flatHead, flatTail, ring; };
static std::vector<Stop> stops;
static std::vector<Track> tracks;
static bool used[CELLS][4];
static int owner[CELLS], hitsAt[CELLS], again[CELLS];

static void trace(int p0, int d0) {
    Track t{(int)stops.size(), 0, 0, grid[p0] > 0, false, grid[p0] == 0};
    int p = p0, d = d0;
    do {
        used[p][d] = true;
        if (!grid[p]) stops.push_back({p, t.hits});
        p += STEP[d];
        used[p][d ^ 1] = true;
        int v = grid[p];
        if (v < 0) break;
        if (v > 5) p = twin[p];
        else if (v) {
            int e = TURN[v][d];
            if (e == (d ^ 1)) { t.flatTail = true; break; }
            d = e;
            ++t.hits;
        }
    } while (p != p0 || d != d0);
    t.to = (int)stops.size();
    if (t.to > t.from) tracks.push_back(t);
}

static int bound(const Track& t) { return t.flatHead || t.flatTail ? 2 * t.hits + 1 : t.hits; }

static int score(const Track& t, int id) {
    for (int i = t.from; i < t.to; ++i) {
        auto [p, h] = stops[i];
        if (owner[p] != id) owner[p] = id, hitsAt[p] = h;
        again[p] = h;
    }
    int best = 0;
    for (int i = t.from; i < t.to; ++i) {
        int p = stops[i].cell, head = hitsAt[p], tail = t.hits - again[p];
        best = std::max(best, again[p] - hitsAt[p]);
        if (t.ring) best = std::max(best, hitsAt[p] == again[p] ? t.hits : 0);
        else best = std::max({best, t.flatHead ? 2 * head + 1 : head, t.flatTail ? 2 * tail + 1 : tail});
    }
    return best;
}

int best_score(const std::vector<std::vector<int>>& rows) {
    load(rows);
    stops.clear();
    tracks.clear();
    std::memset(used, 0, sizeof used);
    std::memset(owner, -1, sizeof owner);
    for (int i = 1; i <= n; ++i) {
        const int wall[4] = {(n + 1) * W + i, i, i * W + n + 1, i * W};
        for (int d = 0; d < 4; ++d)
            if (!used[wall[d]][d]) trace(wall[d], d);
    }
    for (int r = 1; r <= n; ++r)
        for (int c = 1; c <= n; ++c) {
            int p = r * W + c, v = grid[p];
            if (v == 0 || v > 5) continue;
            for (int d = 0; d < 4; ++d)
                if (!used[p][d] && (v < 0 || TURN[v][d ^ 1] == d)) trace(p, d);
        }
    for (int r = 1; r <= n; ++r)
        for (int c = 1; c <= n; ++c) {
            int p = r * W + c;
            if (grid[p]) continue;
            for (int d : {1, 3})
                if (!used[p][d]) trace(p, d);
        }
    int count = (int)tracks.size();
    std::sort(tracks.begin(), tracks.end(), [](const Track& a, const Track& b) { return bound(a) > bound(b); });
    int best = 0;
    for (int i = 0; i < count && bound(tracks[i]) > best; ++i) best = std::max(best, score(tracks[i], i));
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
