// Stores only the pieces, in one CSR array of rows and columns, and labels the gaps between them
// chain by chain. Gaps come off a heap in order of an optimistic score and are checked against
// the gaps that cross them.
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

constexpr int kMaxN = 100;
constexpr int kMaxEntries = 2 * kMaxN * (kMaxN + 2);
constexpr int kMaxArcs = 2 * kMaxEntries;
constexpr int kMaxCandidates = 2 * kMaxN * (kMaxN + 1);
constexpr int kTurn[6][4] = {
    {0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2},
};

struct Entry {
    int8_t pos;
    int8_t kind;
    uint8_t line;
    int16_t link;
};

// Lines 0..n-1 are columns and the rest are rows. Arc 2e + 1 runs from entry e to entry e + 1,
// and arc 2e runs back.
static Entry entries[kMaxEntries];
static int line_start[2 * kMaxN + 1];
static int chain_of[kMaxArcs];
static int16_t depth_of[kMaxArcs];
static uint16_t trail[kMaxEntries];
static bool loops[kMaxArcs];
static uint32_t heap[kMaxCandidates];
static int heap_size;

static void build_csr(const std::vector<std::vector<int>>& board, int n) {
    int fill[2 * kMaxN] = {};
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            fill[c] += board[r][c] != 0;
            fill[n + r] += board[r][c] != 0;
        }
    }
    for (int line = 0; line < 2 * n; ++line) {
        const uint8_t tag = static_cast<uint8_t>(line);
        line_start[line + 1] = line_start[line] + fill[line] + 2;
        entries[line_start[line]] = {-1, 5, tag, 0};
        entries[line_start[line + 1] - 1] = {static_cast<int8_t>(n), 5, tag, 0};
        fill[line] = line_start[line] + 1;
    }
    int16_t mouth[5][2] = {};
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            const int8_t kind = static_cast<int8_t>(board[r][c]);
            if (kind == 0) {
                continue;
            }
            const int16_t at[2] = {
                static_cast<int16_t>(fill[c]++),
                static_cast<int16_t>(fill[n + r]++),
            };
            entries[at[0]] = {static_cast<int8_t>(r), kind, static_cast<uint8_t>(c), at[1]};
            entries[at[1]] = {static_cast<int8_t>(c), kind, static_cast<uint8_t>(n + r), at[0]};
            for (int axis = 0; axis < 2 && kind > 5; ++axis) {
                int16_t& other = mouth[kind - 6][axis];
                if (other != 0) {
                    entries[other].link = at[axis];
                    entries[at[axis]].link = other;
                }
                other = at[axis];
            }
        }
    }
}

static int arc_leaving(int entry, int forward) {
    return forward != 0 ? 2 * entry + 1 : 2 * (entry - 1);
}

// Labels the chain that begins with this arc; games on it are played towards that beginning.
static void label_chain(int n, int first, bool bounces) {
    int length = 0;
    int hits = 0;
    int arc = first;
    bool closed = false;
    while (!closed) {
        chain_of[arc] = first;
        depth_of[arc] = static_cast<int16_t>(hits);
        if (entries[(arc >> 1) + 1].pos - entries[arc >> 1].pos > 1) {
            trail[length++] = static_cast<uint16_t>(arc);
        }
        const Entry& piece = entries[(arc >> 1) + (arc & 1)];
        int heading = (piece.line < n ? 0 : 2) + (arc & 1);
        if (piece.kind <= 5) {
            if (piece.kind < 0 || kTurn[piece.kind][heading] == (heading ^ 1)) {
                break;
            }
            heading = kTurn[piece.kind][heading];
            ++hits;
        }
        arc = arc_leaving(piece.link, heading & 1);
        closed = arc == first;
    }
    loops[first] = closed;
    for (int i = 0; i < length; ++i) {
        const int depth = depth_of[trail[i]];
        const int limit = closed ? hits : bounces ? 2 * depth + 1 : depth;
        heap[heap_size++] = static_cast<uint32_t>(limit) << 16 | trail[i];
    }
}

static int gap_holding(int line, int pos) {
    int low = line_start[line];
    int high = line_start[line + 1] - 1;
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        if (entries[middle].pos < pos) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

static int exact_score(int n, int arc, int limit) {
    const int gap = arc >> 1;
    const int line = entries[gap].line;
    int best = 0;
    for (int pos = entries[gap].pos + 1; pos < entries[gap + 1].pos && best < limit; ++pos) {
        const int across = line < n ? gap_holding(n + pos, line) : gap_holding(pos, line - n);
        int score = limit;
        for (int other = 2 * across; other < 2 * across + 2; ++other) {
            if (chain_of[other] != chain_of[arc]) {
                continue;
            }
            const int distance = depth_of[arc] - depth_of[other];
            if (distance > 0) {
                score = distance;
            } else if (loops[chain_of[arc]]) {
                score = limit + distance;
            }
        }
        best = std::max(best, score);
    }
    return best;
}

int best_score(const std::vector<std::vector<int>>& board) {
    const int n = static_cast<int>(board.size());
    build_csr(board, n);
    const int total = line_start[2 * n];
    std::fill(chain_of, chain_of + 2 * total, -1);
    heap_size = 0;
    for (int e = 0; e < total; ++e) {
        const Entry& piece = entries[e];
        for (int forward = 0; forward < 2 && piece.kind <= 5; ++forward) {
            if (piece.pos == (forward != 0 ? n : -1)) {
                continue;
            }
            const int heading = (piece.line < n ? 0 : 2) + forward;
            if (piece.kind < 0 || kTurn[piece.kind][heading ^ 1] == heading) {
                label_chain(n, arc_leaving(e, forward), piece.kind > 0);
            }
        }
    }
    for (int arc = 0; arc < 2 * total; ++arc) {
        if (chain_of[arc] < 0 && entries[arc >> 1].pos != n) {
            label_chain(n, arc, false);
        }
    }
    std::make_heap(heap, heap + heap_size);
    int best = 0;
    while (heap_size > 0 && static_cast<int>(heap[0] >> 16) > best) {
        const uint32_t top = heap[0];
        std::pop_heap(heap, heap + heap_size);
        --heap_size;
        best = std::max(best, exact_score(n, top & 0xFFFF, top >> 16));
    }
    return best;
}

// Input and output.
constexpr uint32_t kRingBytes = 1 << 14;

static char ring[kRingBytes];
static uint32_t ring_head;
static uint32_t ring_tail;

static char take() {
    if (ring_head == ring_tail) {
        const uint32_t at = ring_tail % kRingBytes;
        const ssize_t got = read(0, ring + at, kRingBytes - at);
        if (got <= 0) {
            return '\0';
        }
        ring_tail += static_cast<uint32_t>(got);
    }
    return ring[ring_head++ % kRingBytes];
}

static int read_int() {
    char ch = take();
    while (ch != '\0' && ch <= ' ') {
        ch = take();
    }
    const int sign = ch == '-' ? -1 : 1;
    int value = ch >= '0' ? ch - '0' : 0;
    for (ch = take(); ch >= '0'; ch = take()) {
        value = value * 10 + (ch - '0');
    }
    return sign * value;
}

int main() {
    const int cases = read_int();
    for (int t = 1; t <= cases; ++t) {
        const int n = read_int();
        std::vector<std::vector<int>> board(n, std::vector<int>(n));
        for (auto& row : board) {
            std::generate(row.begin(), row.end(), read_int);
        }
        std::printf("#%d %d\n", t, best_score(board));
    }
    return 0;
}
