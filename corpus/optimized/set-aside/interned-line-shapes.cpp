// Interns the occupancy pattern of each row and column in a chained hash table that lives across
// boards, so that its rank and select tables are built once. Segments get coordinates on undirected
// wires, and a closed formula scores each empty cell from its two segments.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

constexpr int kMaxN = 100;
constexpr int kBucketBits = 9;
constexpr int kMaxShapes = 1024;
constexpr int kPoolBytes = 1 << 17;
constexpr int kMaxSegments = 2 * kMaxN * (kMaxN + 1);
constexpr int kTurn[6][4] = {
    {0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2},
};

struct Shape {
    uint64_t low;
    uint64_t high;
    const int8_t* rank;
    const int8_t* select;
    int segments;
    int next;
};

enum Tip : uint8_t { kMirror, kDrain, kJoined };

struct Wire {
    int16_t reach[2];
    Tip tip[2];
};

static Shape shapes[kMaxShapes + 1];
static int buckets[1 << kBucketBits];
static int shape_count;
static int8_t pool[kPoolBytes];
static int pool_used;
static const Shape* shape_of[2][kMaxN];
static int base_of[2][kMaxN];
static int mouth_sum[5][2];
static int16_t wire_of[kMaxSegments];
static int16_t coordinate[kMaxSegments];
static Wire wires[kMaxSegments];

// The key has a bit for each piece and one for the far wall, so it also fixes the length.
static const Shape* intern(const uint64_t* key, int n) {
    const uint64_t mixed = (key[0] ^ key[1] * 0xC2B2AE3D27D4EB4Full) * 0x9E3779B97F4A7C15ull;
    int& head = buckets[mixed >> (64 - kBucketBits)];
    for (int id = head; id != 0; id = shapes[id].next) {
        if (shapes[id].low == key[0] && shapes[id].high == key[1]) {
            return &shapes[id];
        }
    }
    int8_t* rank = pool + pool_used;
    int8_t* select = rank + n;
    int count = 0;
    select[0] = -1;
    for (int pos = 0; pos < n; ++pos) {
        rank[pos] = static_cast<int8_t>(count);
        if ((key[pos >> 6] >> (pos & 63) & 1) != 0) {
            select[++count] = static_cast<int8_t>(pos);
        }
    }
    select[++count] = static_cast<int8_t>(n);
    pool_used += n + count + 1;
    shapes[++shape_count] = {key[0], key[1], rank, select, count, head};
    head = shape_count;
    return &shapes[head];
}

static void extend(const std::vector<std::vector<int>>& board, int wire, int side, int axis,
                   int line, int index) {
    const int n = static_cast<int>(board.size());
    const int seed = base_of[axis][line] + index;
    int forward = side;
    int hits = 0;
    Tip tip = kJoined;
    do {
        wire_of[base_of[axis][line] + index] = static_cast<int16_t>(wire);
        coordinate[base_of[axis][line] + index] = static_cast<int16_t>(side != 0 ? hits : -hits);
        int at[2];
        at[axis] = shape_of[axis][line]->select[index + forward];
        at[axis ^ 1] = line;
        const int value = at[axis] < 0 || at[axis] == n ? 5 : board[at[0]][at[1]];
        if (value < 0) {
            tip = kDrain;
            break;
        }
        if (value > 5) {
            at[0] = mouth_sum[value - 6][0] - at[0];
            at[1] = mouth_sum[value - 6][1] - at[1];
        } else {
            const int heading = kTurn[value][2 * axis + forward];
            if (heading >> 1 == axis) {
                tip = kMirror;
                break;
            }
            axis ^= 1;
            forward = heading & 1;
            ++hits;
        }
        line = at[axis ^ 1];
        index = shape_of[axis][line]->rank[at[axis]] + forward;
    } while (base_of[axis][line] + index != seed);
    wires[wire].reach[side] = static_cast<int16_t>(hits);
    wires[wire].tip[side] = tip;
}

static int outward_score(const Wire& wire, int low, int high) {
    if (wire.tip[1] == kJoined) {
        return wire.reach[1] - (high - low);
    }
    const int ahead = wire.reach[1] - high;
    const int behind = wire.reach[0] + low;
    return std::max(wire.tip[1] == kMirror ? 2 * ahead + 1 : ahead,
                    wire.tip[0] == kMirror ? 2 * behind + 1 : behind);
}

int best_score(const std::vector<std::vector<int>>& board) {
    const int n = static_cast<int>(board.size());
    if (shape_count + 2 * n > kMaxShapes || pool_used + 2 * n * (2 * n + 2) > kPoolBytes) {
        std::memset(buckets, 0, sizeof(buckets));
        shape_count = 0;
        pool_used = 0;
    }
    uint64_t keys[2][kMaxN][2] = {};
    std::memset(mouth_sum, 0, sizeof(mouth_sum));
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            const uint64_t occupied = board[r][c] != 0;
            keys[0][c][r >> 6] |= occupied << (r & 63);
            keys[1][r][c >> 6] |= occupied << (c & 63);
            if (board[r][c] > 5) {
                mouth_sum[board[r][c] - 6][0] += r;
                mouth_sum[board[r][c] - 6][1] += c;
            }
        }
    }
    int segment_count = 0;
    for (int axis = 0; axis < 2; ++axis) {
        for (int line = 0; line < n; ++line) {
            keys[axis][line][n >> 6] |= uint64_t{1} << (n & 63);
            shape_of[axis][line] = intern(keys[axis][line], n);
            base_of[axis][line] = segment_count;
            segment_count += shape_of[axis][line]->segments;
        }
    }
    std::fill(wire_of, wire_of + segment_count, -1);
    int wire_count = 0;
    int best = 0;
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            if (board[r][c] != 0) {
                continue;
            }
            int wire[2];
            int spot[2];
            for (int axis = 0; axis < 2; ++axis) {
                const int line = axis == 0 ? c : r;
                const int index = shape_of[axis][line]->rank[axis == 0 ? r : c];
                const int segment = base_of[axis][line] + index;
                if (wire_of[segment] < 0) {
                    extend(board, wire_count, 1, axis, line, index);
                    if (wires[wire_count].tip[1] != kJoined) {
                        extend(board, wire_count, 0, axis, line, index);
                    }
                    ++wire_count;
                }
                wire[axis] = wire_of[segment];
                spot[axis] = coordinate[segment];
            }
            if (wire[0] == wire[1]) {
                const int low = std::min(spot[0], spot[1]);
                const int high = std::max(spot[0], spot[1]);
                best = std::max({best, high - low, outward_score(wires[wire[0]], low, high)});
            } else {
                best = std::max(best, outward_score(wires[wire[0]], spot[0], spot[0]));
                best = std::max(best, outward_score(wires[wire[1]], spot[1], spot[1]));
            }
        }
    }
    return best;
}

// Input and output.
constexpr size_t kWindowBytes = 1 << 15;
constexpr size_t kRowReserve = 512;

static char window[kWindowBytes + 1];
static size_t window_pos;
static size_t window_len;

static void top_up() {
    const size_t left = window_len - window_pos;
    if (left >= kRowReserve) {
        return;
    }
    std::memmove(window, window + window_pos, left);
    window_len = left + std::fread(window + left, 1, kWindowBytes - left, stdin);
    window_pos = 0;
    window[window_len] = '\0';
}

static int parse_int() {
    while (window_pos < window_len && window[window_pos] <= ' ') {
        ++window_pos;
    }
    const bool negative = window[window_pos] == '-';
    window_pos += negative;
    int value = 0;
    while (window[window_pos] >= '0') {
        value = value * 10 + (window[window_pos++] - '0');
    }
    return negative ? -value : value;
}

int main() {
    top_up();
    const int cases = parse_int();
    for (int t = 1; t <= cases; ++t) {
        top_up();
        const int n = parse_int();
        std::vector<std::vector<int>> board(n, std::vector<int>(n));
        for (auto& row : board) {
            top_up();
            std::generate(row.begin(), row.end(), parse_int);
        }
        std::printf("#%d %d\n", t, best_score(board));
    }
    return 0;
}
