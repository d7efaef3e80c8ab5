// One sweep over the board joins directed corridors in a union-find whose edges carry score
// differences. A start's score is then the distance to the nearest corridor of its own cell in
// the same set, or to the set's end.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

constexpr int kMaxN = 100;
constexpr int kMaxNodes = 4 * kMaxN * (kMaxN + 1);
constexpr int kOpen = -1;
constexpr int kTurn[6][4] = {
    {0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2},
};

struct Node {
    int parent;
    int offset;
    int size;
    int period;
    int finish;
};

struct Place {
    int root;
    int position;
};

struct Ports {
    int in[4];
    int out[4];
};

struct Crossing {
    uint16_t vertical;
    uint16_t horizontal;
};

static Node nodes[kMaxNodes];
static int node_count;
static Crossing crossings[kMaxN * kMaxN];

// Even nodes run up or left, and the odd node after each runs the other way.
static int new_corridor() {
    const int id = node_count;
    nodes[id] = {id, 0, 1, kOpen, 0};
    nodes[id + 1] = {id + 1, 0, 1, kOpen, 0};
    node_count += 2;
    return id;
}

static Place locate(int x) {
    int position = 0;
    while (nodes[x].parent != x) {
        Node& node = nodes[x];
        const Node& above = nodes[node.parent];
        node.offset += above.offset;
        node.parent = above.parent;
        position += node.offset;
        x = node.parent;
    }
    return {x, position};
}

static void join(int from, int to, int gain) {
    const Place a = locate(from);
    const Place b = locate(to);
    const int shift = a.position + gain - b.position;
    Node& left = nodes[a.root];
    Node& right = nodes[b.root];
    if (a.root == b.root) {
        left.period = shift;
    } else if (left.size >= right.size) {
        right.parent = a.root;
        right.offset = shift;
        left.size += right.size;
        left.finish = right.finish + shift;
    } else {
        left.parent = b.root;
        left.offset = -shift;
        right.size += left.size;
    }
}

static int score_crossing(const Crossing& crossing, int best) {
    const Place places[4] = {
        locate(crossing.vertical),
        locate(crossing.vertical + 1),
        locate(crossing.horizontal),
        locate(crossing.horizontal + 1),
    };
    for (int i = 0; i < 4; ++i) {
        const Node& set = nodes[places[i].root];
        int score = set.period == kOpen ? set.finish - places[i].position : set.period;
        for (int j = 0; j < 4 && score > best; ++j) {
            if (j == i || places[j].root != places[i].root) {
                continue;
            }
            int distance = places[j].position - places[i].position;
            if (distance < 0 && set.period != kOpen) {
                distance += set.period;
            }
            if (distance > 0) {
                score = std::min(score, distance);
            }
        }
        best = std::max(best, score);
    }
    return best;
}

int best_score(const std::vector<std::vector<int>>& board) {
    const int n = static_cast<int>(board.size());
    int column[kMaxN];
    Ports mouths[5] = {};
    unsigned mouths_seen = 0;
    int crossing_count = 0;
    node_count = 0;
    for (int c = 0; c < n; ++c) {
        column[c] = new_corridor();
        join(column[c], column[c] + 1, 1);
    }
    for (int r = 0; r < n; ++r) {
        int left = new_corridor();
        join(left, left + 1, 1);
        for (int c = 0; c < n; ++c) {
            const int value = board[r][c];
            const int up = column[c];
            if (value == 0) {
                crossings[crossing_count].vertical = static_cast<uint16_t>(up);
                crossings[crossing_count].horizontal = static_cast<uint16_t>(left);
                ++crossing_count;
                continue;
            }
            const int down = new_corridor();
            const int right = new_corridor();
            const Ports ports = {{down, up + 1, right, left + 1}, {up, down + 1, left, right + 1}};
            if (value > 5 && (mouths_seen >> (value - 6) & 1) == 0) {
                mouths_seen |= 1u << (value - 6);
                mouths[value - 6] = ports;
            } else if (value > 5) {
                for (int heading = 0; heading < 4; ++heading) {
                    join(ports.in[heading], mouths[value - 6].out[heading], 0);
                    join(mouths[value - 6].in[heading], ports.out[heading], 0);
                }
            } else if (value > 0) {
                for (int heading = 0; heading < 4; ++heading) {
                    join(ports.in[heading], ports.out[kTurn[value][heading]], 1);
                }
            }
            column[c] = down;
            left = right;
        }
        join(left + 1, left, 1);
    }
    for (int c = 0; c < n; ++c) {
        join(column[c] + 1, column[c], 1);
    }
    int best = 0;
    for (int i = 0; i < crossing_count; ++i) {
        best = score_crossing(crossings[i], best);
    }
    return best;
}

// Input and output.
constexpr int kStreamBytes = 1 << 16;

static char stream_buffer[kStreamBytes];

static int read_int() {
    int ch = getchar_unlocked();
    while (ch == ' ' || ch == '\n' || ch == '\r' || ch == '\t') {
        ch = getchar_unlocked();
    }
    if (ch == '-') {
        return -read_int();
    }
    int value = 0;
    while (ch >= '0' && ch <= '9') {
        value = value * 10 + (ch - '0');
        ch = getchar_unlocked();
    }
    return value;
}

static void write_int(int value, char after) {
    char digits[5];
    int length = 0;
    do {
        digits[length++] = static_cast<char>('0' + value % 10);
        value /= 10;
    } while (value > 0);
    while (length > 0) {
        putchar_unlocked(digits[--length]);
    }
    putchar_unlocked(after);
}

int main() {
    std::setvbuf(stdin, stream_buffer, _IOFBF, kStreamBytes);
    const int cases = read_int();
    for (int t = 1; t <= cases; ++t) {
        const int n = read_int();
        std::vector<std::vector<int>> board(n, std::vector<int>(n));
        for (auto& row : board) {
            std::generate(row.begin(), row.end(), read_int);
        }
        putchar_unlocked('#');
        write_int(t, ' ');
        write_int(best_score(board), '\n');
    }
    return 0;
}
