// Compresses the empty cells into directed runs and ranks them by binary lifting, keeping only
// two levels at a time. Each run learns the leader of its chain or loop and the hits on the way
// there, which settles any start in constant time.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

constexpr int kMaxN = 100;
constexpr int kMaxNodes = 2 * kMaxN * (kMaxN + 1);
constexpr int kMaxLevels = 15;
constexpr int kInnerFlag = 1 << 15;
constexpr int kRowStep[4] = {-1, 1, 0, 0};
constexpr int kColStep[4] = {0, 0, -1, 1};
constexpr int kTurn[6][4] = {
    {0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2},
};

enum Ending : uint8_t { kContinues, kBounces, kSinks };

struct Run {
    int8_t row;
    int8_t col;
    int8_t heading;
    Ending ending;
    int16_t hits;
    uint16_t next;
};

struct Lift {
    uint16_t target;
    uint16_t leader;
    int span_hits;
    int leader_hits;
};

static Run runs[kMaxNodes];
static Lift levels[2][kMaxNodes];
static uint16_t run_at[kMaxN][kMaxN][2];
static int mouth_sum[5];

static int cut_runs(const std::vector<std::vector<int>>& board, int n) {
    int count = 0;
    std::fill(mouth_sum, mouth_sum + 5, 0);
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            if (board[r][c] > 5) {
                mouth_sum[board[r][c] - 6] += r * kMaxN + c;
            }
            for (int axis = 0; axis < 2 && board[r][c] == 0; ++axis) {
                const int back_row = r + kRowStep[2 * axis];
                const int back_col = c + kColStep[2 * axis];
                int id = count;
                if (back_row >= 0 && back_col >= 0 && board[back_row][back_col] == 0) {
                    id = run_at[back_row][back_col][axis];
                } else {
                    runs[id].row = static_cast<int8_t>(r);
                    runs[id].col = static_cast<int8_t>(c);
                    runs[id].heading = static_cast<int8_t>(2 * axis);
                    count += 2;
                }
                runs[id + 1].row = static_cast<int8_t>(r);
                runs[id + 1].col = static_cast<int8_t>(c);
                runs[id + 1].heading = static_cast<int8_t>(2 * axis + 1);
                run_at[r][c][axis] = static_cast<uint16_t>(id);
            }
        }
    }
    return count;
}

static Ending follow(const std::vector<std::vector<int>>& board, int n, Run& run) {
    int r = run.row;
    int c = run.col;
    int heading = run.heading;
    run.hits = 0;
    while (true) {
        r += kRowStep[heading];
        c += kColStep[heading];
        if (r < 0 || c < 0 || r >= n || c >= n) {
            return kBounces;
        }
        const int value = board[r][c];
        if (value == 0) {
            run.next = static_cast<uint16_t>(run_at[r][c][heading >> 1] + (heading & 1));
            return kContinues;
        }
        if (value < 0) {
            return kSinks;
        }
        if (value > 5) {
            const int other = mouth_sum[value - 6] - (r * kMaxN + c);
            r = other / kMaxN;
            c = other % kMaxN;
        } else if (kTurn[value][heading] == (heading ^ 1)) {
            return kBounces;
        } else {
            heading = kTurn[value][heading];
            ++run.hits;
        }
    }
}

static const Lift* lift_all(int count) {
    Lift* current = levels[0];
    Lift* doubled = levels[1];
    bool changed = true;
    for (int level = 0; level < kMaxLevels && changed; ++level) {
        changed = false;
        for (int id = 0; id < count; ++id) {
            Lift lift = current[id];
            const Lift& far = current[lift.target];
            if (far.leader < lift.leader) {
                lift.leader = far.leader;
                lift.leader_hits = lift.span_hits + far.leader_hits;
                changed = true;
            }
            lift.span_hits += far.span_hits;
            lift.target = far.target;
            doubled[id] = lift;
        }
        std::swap(current, doubled);
    }
    return current;
}

static int score_start(const Lift* rank, int id, int across) {
    const Lift& own = rank[id];
    const Run& leader = runs[own.leader & (kInnerFlag - 1)];
    const bool loop = leader.ending == kContinues;
    const int total = leader.hits + (loop ? rank[leader.next].leader_hits : own.leader_hits);
    for (int other = across; other < across + 2; ++other) {
        if (rank[other].leader != own.leader) {
            continue;
        }
        const int gap = own.leader_hits - rank[other].leader_hits;
        if (gap > 0) {
            return gap;
        }
        if (loop) {
            return gap + total;
        }
    }
    return leader.ending == kBounces ? 2 * total + 1 : total;
}

int best_score(const std::vector<std::vector<int>>& board) {
    const int n = static_cast<int>(board.size());
    const int count = cut_runs(board, n);
    for (int id = 0; id < count; ++id) {
        Run& run = runs[id];
        run.ending = follow(board, n, run);
        const bool inner = run.ending == kContinues;
        levels[0][id].target = static_cast<uint16_t>(inner ? run.next : id);
        levels[0][id].leader = static_cast<uint16_t>(inner ? id | kInnerFlag : id);
        levels[0][id].span_hits = inner ? run.hits : 0;
        levels[0][id].leader_hits = 0;
    }
    const Lift* rank = lift_all(count);
    int best = 0;
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            for (int heading = 0; heading < 4 && board[r][c] == 0; ++heading) {
                const int axis = heading >> 1;
                const int id = run_at[r][c][axis] + (heading & 1);
                best = std::max(best, score_start(rank, id, run_at[r][c][axis ^ 1]));
            }
        }
    }
    return best;
}

// Input and output.
constexpr int kLineBytes = 320;

static char line[kLineBytes];
static int line_pos;

static int read_int() {
    while (line[line_pos] <= ' ') {
        if (line[line_pos] != '\0') {
            ++line_pos;
        } else if (std::fgets(line, kLineBytes, stdin) != nullptr) {
            line_pos = 0;
        } else {
            return 0;
        }
    }
    const bool negative = line[line_pos] == '-';
    line_pos += negative;
    int value = 0;
    while (line[line_pos] >= '0') {
        value = value * 10 + (line[line_pos] - '0');
        ++line_pos;
    }
    return negative ? -value : value;
}

int main() {
    const int cases = read_int();
    for (int t = 1; t <= cases; ++t) {
        const int n = read_int();
        std::vector<std::vector<int>> board(n, std::vector<int>(n));
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) {
                board[r][c] = read_int();
            }
        }
        std::printf("#%d %d\n", t, best_score(board));
    }
    return 0;
}
