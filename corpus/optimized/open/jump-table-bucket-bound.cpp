// Jump tables take the ball from piece to piece, and each start gets an upper bound that ignores
// early returns to its cell. Starts are bucketed by bound and played from the top until no bound
// can beat the best score.
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

constexpr int kMaxCells = 102 * 102;
constexpr int kMaxStates = 4 * kMaxCells;
constexpr int kMaxBound = 20001;
constexpr int kUnknown = -1;
constexpr int kTurn[6][4] = {
    {0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2},
};

enum Effect : uint8_t { kWarp, kDeflect, kReverse, kSwallow };

static int8_t tile[kMaxCells];
static int mouth_xor[11];
static uint16_t jump[kMaxStates];
static uint16_t successor[kMaxStates];
static Effect effect[kMaxStates];
static int16_t bound[kMaxStates];
static bool doubles[kMaxStates];
static uint16_t pending[20020];
static int bucket_head[kMaxBound + 1];
static int bucket_next[kMaxStates];

static void build_jumps(int n) {
    const int width = n + 2;
    const int step[4] = {-width, width, -1, 1};
    const int cells = width * width;
    for (int cell = width; cell < cells; ++cell) {
        for (int heading = 0; heading < 4; heading += 2) {
            const int ahead = cell + step[heading];
            const int state = 4 * ahead + heading;
            jump[4 * cell + heading] = tile[ahead] != 0 ? state : jump[state];
        }
    }
    for (int cell = cells - width - 1; cell >= 0; --cell) {
        for (int heading = 1; heading < 4; heading += 2) {
            const int ahead = cell + step[heading];
            const int state = 4 * ahead + heading;
            jump[4 * cell + heading] = tile[ahead] != 0 ? state : jump[state];
        }
    }
}

static void classify(int state) {
    const int cell = state >> 2;
    const int heading = state & 3;
    const int value = tile[cell];
    if (value < 0) {
        effect[state] = kSwallow;
        bound[state] = 0;
        doubles[state] = false;
    } else if (value > 5) {
        effect[state] = kWarp;
        successor[state] = jump[4 * (cell ^ mouth_xor[value]) + heading];
    } else if (kTurn[value][heading] == (heading ^ 1)) {
        effect[state] = kReverse;
        bound[state] = 1;
        doubles[state] = true;
    } else {
        effect[state] = kDeflect;
        successor[state] = jump[4 * cell + kTurn[value][heading]];
    }
}

static int upper_bound_of(int first) {
    int depth = 0;
    int hits = 0;
    int state = first;
    while (bound[state] == kUnknown) {
        classify(state);
        if (effect[state] >= kReverse) {
            break;
        }
        pending[depth++] = static_cast<uint16_t>(state);
        hits += effect[state] == kDeflect;
        state = successor[state];
        if (state == first) {
            while (depth > 0) {
                bound[pending[--depth]] = static_cast<int16_t>(hits);
            }
        }
    }
    while (depth > 0) {
        const int earlier = pending[--depth];
        const int gain = effect[earlier] == kWarp ? 0 : 1 + doubles[state];
        bound[earlier] = static_cast<int16_t>(bound[state] + gain);
        doubles[earlier] = doubles[state];
        state = earlier;
    }
    return bound[first];
}

static int play(int start) {
    const uint16_t* home = jump + (start & ~3);
    int state = jump[start];
    int score = 0;
    while (effect[state] < kReverse) {
        score += effect[state] == kDeflect;
        state = successor[state];
        if (home[state & 3] == state) {
            return score;
        }
    }
    return effect[state] == kReverse ? 2 * score + 1 : score;
}

int best_score(const std::vector<std::vector<int>>& board) {
    const int n = static_cast<int>(board.size());
    const int width = n + 2;
    std::fill(tile, tile + width * width, 5);
    std::fill(bound, bound + 4 * width * width, kUnknown);
    std::fill(mouth_xor, mouth_xor + 11, 0);
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            const int cell = (r + 1) * width + c + 1;
            tile[cell] = static_cast<int8_t>(board[r][c]);
            if (board[r][c] > 5) {
                mouth_xor[board[r][c]] ^= cell;
            }
        }
    }
    build_jumps(n);
    int top = 0;
    for (int cell = width + 1; cell < width * (n + 1); ++cell) {
        if (tile[cell] != 0) {
            continue;
        }
        for (int start = 4 * cell; start < 4 * cell + 4; ++start) {
            const int limit = upper_bound_of(jump[start]);
            while (top < limit) {
                bucket_head[++top] = -1;
            }
            if (limit > 0) {
                bucket_next[start] = bucket_head[limit];
                bucket_head[limit] = start;
            }
        }
    }
    int best = 0;
    for (int limit = top; limit > best; --limit) {
        int start = bucket_head[limit];
        while (start >= 0 && best < limit) {
            best = std::max(best, play(start));
            start = bucket_next[start];
        }
    }
    return best;
}

// Input and output.
constexpr int kChunk = 1 << 15;

static char chunk[kChunk];
static const char* cursor = chunk;
static const char* chunk_end = chunk;

static bool refill() {
    const ssize_t got = read(0, chunk, kChunk);
    cursor = chunk;
    chunk_end = chunk + (got > 0 ? got : 0);
    return got > 0;
}

static int read_int() {
    int value = 0;
    int sign = 1;
    bool started = false;
    while (cursor != chunk_end || refill()) {
        const char ch = *cursor++;
        if (ch >= '0') {
            value = value * 10 + (ch - '0');
            started = true;
        } else if (ch == '-') {
            sign = -1;
        } else if (started) {
            break;
        }
    }
    return sign * value;
}

int main() {
    const int cases = read_int();
    std::vector<std::vector<int>> board;
    for (int t = 1; t <= cases; ++t) {
        const int n = read_int();
        board.resize(n);
        for (auto& row : board) {
            row.resize(n);
            for (int& value : row) {
                value = read_int();
            }
        }
        std::printf("#%d %d\n", t, best_score(board));
    }
    return 0;
}
