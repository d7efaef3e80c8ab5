// Reduces the board to the least of its eight mirror images, with wormholes renumbered, and looks
// it up in a hash cache whose full keys live in an arena. On a miss, each undirected strand is
// unrolled once in both directions from a seed cell.
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

constexpr int kMaxCells = 10000;
constexpr int kSlots = 64;
constexpr int kMaxEntries = 40;
constexpr int kArenaBytes = 1 << 17;
constexpr int kHole = 11;
constexpr uint8_t kFlipRows[6] = {0, 2, 1, 4, 3, 5};
constexpr uint8_t kFlipCols[6] = {0, 4, 3, 2, 1, 5};
constexpr uint8_t kTranspose[6] = {0, 3, 2, 1, 4, 5};
constexpr int kRowStep[4] = {-1, 1, 0, 0};
constexpr int kColStep[4] = {0, 0, -1, 1};
constexpr int kTurn[6][4] = {
    {0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2},
};

struct Slot {
    uint32_t hash;
    int size;
    int offset;
    int answer;
};

struct Reach {
    int hits;
    bool bounces;
    bool loops;
};

static uint8_t image[kMaxCells];
static Slot slots[kSlots];
static uint8_t arena[kArenaBytes];
static int arena_used;
static int entry_count;
static int mouth_xor[5];
static uint8_t axes_done[kMaxCells];
static int16_t lowest[kMaxCells];
static int16_t highest[kMaxCells];
static bool on_strand[kMaxCells];
static int16_t members[kMaxCells];
static int member_count;

static void try_view(const std::vector<std::vector<int>>& board, int n, int view) {
    uint8_t code[12] = {};
    for (int value = 1; value <= 5; ++value) {
        uint8_t mapped = (view & 1) != 0 ? kFlipRows[value] : static_cast<uint8_t>(value);
        mapped = (view & 2) != 0 ? kFlipCols[mapped] : mapped;
        code[value + 1] = (view & 4) != 0 ? kTranspose[mapped] : mapped;
    }
    code[0] = kHole;
    uint8_t next_mouth = 6;
    bool smaller = view == 0;
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) {
            const int r = (view & 4) != 0 ? j : i;
            const int c = (view & 4) != 0 ? i : j;
            const int source_row = (view & 1) != 0 ? n - 1 - r : r;
            const int value = board[source_row][(view & 2) != 0 ? n - 1 - c : c];
            if (value > 5 && code[value + 1] == 0) {
                code[value + 1] = next_mouth++;
            }
            uint8_t& kept = image[i * n + j];
            if (smaller || code[value + 1] < kept) {
                smaller = true;
                kept = code[value + 1];
            } else if (code[value + 1] > kept) {
                return;
            }
        }
    }
}

static void record(int cell, int axis, int position) {
    axes_done[cell] |= 1 << axis;
    if (!on_strand[cell]) {
        on_strand[cell] = true;
        members[member_count++] = static_cast<int16_t>(cell);
        lowest[cell] = static_cast<int16_t>(position);
        highest[cell] = static_cast<int16_t>(position);
    } else if (position < lowest[cell]) {
        lowest[cell] = static_cast<int16_t>(position);
    } else {
        highest[cell] = static_cast<int16_t>(position);
    }
}

static Reach unroll(int n, int seed, int seed_heading, int sign) {
    int r = seed / n;
    int c = seed % n;
    int heading = seed_heading;
    int hits = 0;
    while (true) {
        r += kRowStep[heading];
        c += kColStep[heading];
        const int cell = r * n + c;
        const int value = r < 0 || c < 0 || r >= n || c >= n ? 5 : image[cell];
        if (value == 0 && cell == seed && heading == seed_heading) {
            return {hits, false, true};
        } else if (value == 0) {
            record(cell, heading >> 1, sign * hits);
        } else if (value == kHole) {
            return {hits, false, false};
        } else if (value > 5) {
            r = (cell ^ mouth_xor[value - 6]) / n;
            c = (cell ^ mouth_xor[value - 6]) % n;
        } else if (kTurn[value][heading] == (heading ^ 1)) {
            return {hits, true, false};
        } else {
            heading = kTurn[value][heading];
            ++hits;
        }
    }
}

static int solve_image(int n) {
    std::memset(axes_done, 0, n * n);
    std::memset(mouth_xor, 0, sizeof(mouth_xor));
    for (int cell = 0; cell < n * n; ++cell) {
        if (image[cell] > 5 && image[cell] != kHole) {
            mouth_xor[image[cell] - 6] ^= cell;
        }
    }
    int best = 0;
    for (int seed = 0; seed < n * n; ++seed) {
        for (int axis = 0; axis < 2 && image[seed] == 0; ++axis) {
            if ((axes_done[seed] >> axis & 1) != 0) {
                continue;
            }
            member_count = 0;
            record(seed, axis, 0);
            const Reach front = unroll(n, seed, 2 * axis + 1, 1);
            const Reach back = front.loops ? front : unroll(n, seed, 2 * axis, -1);
            for (int i = 0; i < member_count; ++i) {
                const int cell = members[i];
                const int between = highest[cell] - lowest[cell];
                on_strand[cell] = false;
                best = std::max(best, between);
                if (front.loops) {
                    best = std::max(best, front.hits - between);
                    continue;
                }
                const int ahead = front.hits - highest[cell];
                const int behind = back.hits + lowest[cell];
                best = std::max(best, front.bounces ? 2 * ahead + 1 : ahead);
                best = std::max(best, back.bounces ? 2 * behind + 1 : behind);
            }
        }
    }
    return best;
}

int best_score(const std::vector<std::vector<int>>& board) {
    const int n = static_cast<int>(board.size());
    const int size = n * n;
    for (int view = 0; view < 8; ++view) {
        try_view(board, n, view);
    }
    uint32_t hash = 2166136261u;
    for (int cell = 0; cell < size; ++cell) {
        hash = (hash ^ image[cell]) * 16777619u;
    }
    const int home = (hash >> 16) % kSlots;
    int index = home;
    while (slots[index].size != 0) {
        const Slot& slot = slots[index];
        if (slot.hash == hash && slot.size == size &&
            std::memcmp(arena + slot.offset, image, size) == 0) {
            return slot.answer;
        }
        index = (index + 1) % kSlots;
    }
    if (entry_count == kMaxEntries || arena_used + size > kArenaBytes) {
        std::memset(slots, 0, sizeof(slots));
        entry_count = 0;
        arena_used = 0;
        index = home;
    }
    slots[index] = {hash, size, arena_used, solve_image(n)};
    std::memcpy(arena + arena_used, image, size);
    arena_used += size;
    ++entry_count;
    return slots[index].answer;
}

// Input and output.
constexpr int kFileBytes = 1600000;

static char file[kFileBytes + 1];
static int file_pos;

static int read_int() {
    while (file[file_pos] != '\0' && file[file_pos] < '-') {
        ++file_pos;
    }
    if (file[file_pos] == '-') {
        file_pos += 2;
        return -1;
    }
    int value = 0;
    while (file[file_pos] >= '0') {
        value = value * 10 + (file[file_pos++] - '0');
    }
    return value;
}

int main() {
    ssize_t loaded = 0;
    while (loaded < kFileBytes) {
        const ssize_t got = read(0, file + loaded, kFileBytes - loaded);
        if (got <= 0) {
            break;
        }
        loaded += got;
    }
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
