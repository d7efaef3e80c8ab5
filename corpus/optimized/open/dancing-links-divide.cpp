// Links the states of the empty cells into weighted lists, then divides and conquers: one half of
// the cells is spliced out, dancing-links style, while the other is solved. When a single cell is
// left its four links are its four scores, and cells on light lists are dropped beforehand.
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

constexpr int kSide = 102;
constexpr int kMaxEmpty = 10000;
constexpr int kVoid = 4 * kMaxEmpty;
constexpr int kStep[4] = {-kSide, kSide, -1, 1};
constexpr int kTurn[6][4] = {
    {0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2},
};

struct Link {
    uint16_t prev;
    uint16_t next;
    int weight;
};

// Non-negative codes number the empty cells; a piece with value v is stored as -2 - v, and so a
// black hole stays -1.
static int16_t code[kSide * kSide];
static int16_t place[kMaxEmpty];
static int mouth_xor[5];
static Link links[kVoid + 1];
static int list_weight[kVoid];
static int16_t survivors[kMaxEmpty];
static int survivor_bound[kMaxEmpty];
static int record;

static void connect_state(int node) {
    int cell = place[node >> 2];
    int heading = node & 3;
    int weight = 0;
    cell += kStep[heading];
    while (code[cell] < -1) {
        const int value = -2 - code[cell];
        if (value > 5) {
            cell ^= mouth_xor[value - 6];
        } else {
            heading = kTurn[value][heading];
            ++weight;
        }
        cell += kStep[heading];
    }
    const int next = code[cell] < 0 ? kVoid : 4 * code[cell] + heading;
    links[node].next = static_cast<uint16_t>(next);
    links[node].weight = weight;
    links[next].prev = static_cast<uint16_t>(node);
    record = std::max(record, weight);
}

static void weigh_list(int first) {
    int total = 0;
    int node = first;
    do {
        total += links[node].weight;
        node = links[node].next;
    } while (node != first && node != kVoid);
    const bool open = node == kVoid;
    node = first;
    do {
        list_weight[node] = total;
        total -= open ? links[node].weight : 0;
        node = links[node].next;
    } while (node != first && node != kVoid);
}

static void splice_out(int id) {
    for (int node = 4 * id; node < 4 * id + 4; ++node) {
        const Link link = links[node];
        if (link.next != node) {
            links[link.prev].next = link.next;
            links[link.prev].weight += link.weight;
            links[link.next].prev = link.prev;
        }
    }
}

static void splice_in(int id) {
    for (int node = 4 * id + 3; node >= 4 * id; --node) {
        const Link link = links[node];
        if (link.next != node) {
            links[link.prev].next = static_cast<uint16_t>(node);
            links[link.prev].weight -= link.weight;
            links[link.next].prev = static_cast<uint16_t>(node);
        }
    }
}

static void conquer(int low, int high) {
    if (high - low == 1) {
        for (int heading = 0; heading < 4; ++heading) {
            record = std::max(record, links[4 * survivors[low] + heading].weight);
        }
        return;
    }
    const int cuts[3] = {low, (low + high) / 2, high};
    for (int kept = 0; kept < 2; ++kept) {
        const int* bounds = survivor_bound;
        if (*std::max_element(bounds + cuts[kept], bounds + cuts[kept + 1]) <= record) {
            continue;
        }
        const int from = cuts[1 - kept];
        const int to = cuts[2 - kept];
        for (int i = from; i < to; ++i) {
            splice_out(survivors[i]);
        }
        conquer(cuts[kept], cuts[kept + 1]);
        for (int i = to - 1; i >= from; --i) {
            splice_in(survivors[i]);
        }
    }
}

int best_score(const std::vector<std::vector<int>>& board) {
    const int n = static_cast<int>(board.size());
    int empties = 0;
    std::memset(mouth_xor, 0, sizeof(mouth_xor));
    for (int r = 0; r <= n + 1; ++r) {
        for (int c = 0; c <= n + 1; ++c) {
            const int cell = r * kSide + c;
            const int value = r == 0 || c == 0 || r > n || c > n ? 5 : board[r - 1][c - 1];
            if (value == 0) {
                place[empties] = static_cast<int16_t>(cell);
                code[cell] = static_cast<int16_t>(empties);
                ++empties;
            } else {
                code[cell] = static_cast<int16_t>(-2 - value);
            }
            if (value > 5) {
                mouth_xor[value - 6] ^= cell;
            }
        }
    }
    const int nodes = 4 * empties;
    record = 0;
    links[kVoid].weight = 0;
    for (int node = 0; node < nodes; ++node) {
        links[node].prev = kVoid;
        list_weight[node] = -1;
    }
    for (int node = 0; node < nodes; ++node) {
        connect_state(node);
    }
    for (int node = 0; node < nodes; ++node) {
        if (links[node].prev == kVoid) {
            weigh_list(node);
        }
    }
    for (int node = 0; node < nodes; ++node) {
        if (list_weight[node] < 0) {
            weigh_list(node);
        }
    }
    int count = 0;
    for (int id = 0; id < empties; ++id) {
        const int bound = *std::max_element(list_weight + 4 * id, list_weight + 4 * id + 4);
        if (bound > record) {
            survivors[count] = static_cast<int16_t>(id);
            survivor_bound[count] = bound;
            ++count;
        } else {
            splice_out(id);
        }
    }
    if (count > 0) {
        conquer(0, count);
    }
    return record;
}

// Input and output.
constexpr int kBufferBytes = 1 << 16;

static unsigned char buffer[kBufferBytes];
static int buffer_pos;
static int buffer_len;

static int get_byte() {
    if (buffer_pos == buffer_len) {
        buffer_pos = 0;
        buffer_len = static_cast<int>(std::max<ssize_t>(read(0, buffer, kBufferBytes), 0));
    }
    return buffer_pos < buffer_len ? buffer[buffer_pos++] : 0;
}

static int read_int() {
    int byte = get_byte();
    while (byte != 0 && byte <= ' ') {
        byte = get_byte();
    }
    const bool negative = byte == '-';
    int value = 0;
    for (byte = negative ? get_byte() : byte; byte >= '0'; byte = get_byte()) {
        value = value * 10 + (byte - '0');
    }
    return negative ? -value : value;
}

// Takes four one-digit tokens at once when the next eight bytes are exactly that.
static bool read_four(int* out) {
    if (buffer_len - buffer_pos < 8) {
        return false;
    }
    uint64_t word = 0;
    std::memcpy(&word, buffer + buffer_pos, 8);
    if ((word & 0xFFF0FFF0FFF0FFF0ull) != 0x2030203020302030ull) {
        return false;
    }
    for (int i = 0; i < 4; ++i) {
        out[i] = static_cast<int>(word >> (16 * i) & 15);
    }
    buffer_pos += 8;
    return true;
}

int main() {
    const int cases = read_int();
    for (int t = 1; t <= cases; ++t) {
        const int n = read_int();
        std::vector<std::vector<int>> board(n, std::vector<int>(n));
        for (auto& row : board) {
            int c = 0;
            while (c < n) {
                if (c + 4 <= n && read_four(&row[c])) {
                    c += 4;
                } else {
                    row[c++] = read_int();
                }
            }
        }
        std::printf("#%d %d\n", t, best_score(board));
    }
    return 0;
}
