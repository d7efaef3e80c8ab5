// Keeps the score of every start from the previous board, with a histogram for the maximum. Only
// the orbits that enter a changed cell are traced again; a board of another size changes them all.
#include <algorithm>
#include <cstdint>
#include <cstring>
#include <iostream>
#include <vector>

constexpr int kStride = 102;
constexpr int kCells = kStride * kStride;
constexpr int kMaxOrbit = 40400;
constexpr int kMaxScore = 20001;
constexpr int8_t kUnset = -2;
constexpr int kStep[4] = {-kStride, kStride, -1, 1};
constexpr int kTurn[6][4] = {
    {0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2},
};

static int known_n;
static int8_t tile[kCells];
static int mouth_sum[5];
static int16_t start_score[4 * kCells];
static int histogram[kMaxScore + 1];
static int top_score;
static uint8_t traced_in[4 * kCells];
static uint8_t revision;
static int16_t changed[10000];
static int changed_count;
static uint16_t orbit[kMaxOrbit];
static int return_at[kCells];

static void set_score(int state, int score) {
    if (start_score[state] > 0) {
        --histogram[start_score[state]];
    }
    start_score[state] = static_cast<int16_t>(score);
    if (score > 0) {
        ++histogram[score];
        top_score = std::max(top_score, score);
    }
}

static void start_over(int n) {
    std::fill(histogram, histogram + top_score + 1, 0);
    top_score = 0;
    for (int r = 0; r <= n + 1; ++r) {
        for (int c = 0; c <= n + 1; ++c) {
            const bool inside = r >= 1 && r <= n && c >= 1 && c <= n;
            tile[r * kStride + c] = inside ? kUnset : 5;
        }
        std::fill_n(start_score + 4 * r * kStride, 4 * (n + 2), 0);
    }
    std::fill(mouth_sum, mouth_sum + 5, 0);
    known_n = n;
}

static void apply_changes(const std::vector<std::vector<int>>& board, int n) {
    int mouths[10];
    int mouth_count = 0;
    unsigned moved = 0;
    changed_count = 0;
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            const int cell = (r + 1) * kStride + c + 1;
            const int value = board[r][c];
            if (tile[cell] == value) {
                if (value > 5) {
                    mouths[mouth_count++] = cell;
                }
                continue;
            }
            if (tile[cell] > 5) {
                mouth_sum[tile[cell] - 6] -= cell;
            }
            if (value > 5) {
                mouth_sum[value - 6] += cell;
                moved |= 1u << value;
            }
            for (int heading = 0; heading < 4 && tile[cell] == 0; ++heading) {
                set_score(4 * cell + heading, 0);
            }
            tile[cell] = static_cast<int8_t>(value);
            changed[changed_count++] = static_cast<int16_t>(cell);
        }
    }
    for (int i = 0; i < mouth_count; ++i) {
        if ((moved >> tile[mouths[i]] & 1) != 0) {
            changed[changed_count++] = static_cast<int16_t>(mouths[i]);
        }
    }
}

// Black holes are traced as if they were squares, so that every orbit closes.
static void repair_orbit(int first) {
    int length = 0;
    int state = first;
    do {
        traced_in[state] = revision;
        orbit[length++] = static_cast<uint16_t>(state);
        int cell = state >> 2;
        int heading = state & 3;
        const int value = tile[cell];
        if (value > 5) {
            cell = mouth_sum[value - 6] - cell;
        } else {
            heading = kTurn[value < 0 ? 5 : value][heading];
        }
        state = 4 * (cell + kStep[heading]) + heading;
    } while (state != first);

    int clock = 0;
    int hole_at = 0;
    for (int lap = 0; lap < 2; ++lap) {
        for (int i = length - 1; i >= 0; --i) {
            const int cell = orbit[i] >> 2;
            const int value = tile[cell];
            if (value == 0) {
                if (lap == 1) {
                    set_score(orbit[i], clock - std::max(return_at[cell], hole_at));
                }
                return_at[cell] = clock;
            } else if (value < 0) {
                hole_at = clock;
            } else if (value <= 5) {
                ++clock;
            }
        }
    }
}

int best_score(const std::vector<std::vector<int>>& board) {
    const int n = static_cast<int>(board.size());
    if (n != known_n) {
        start_over(n);
    }
    apply_changes(board, n);
    if (changed_count == 0) {
        return top_score;
    }
    ++revision;
    if (revision == 0) {
        std::memset(traced_in, 0, sizeof(traced_in));
        revision = 1;
    }
    for (int i = 0; i < changed_count; ++i) {
        for (int heading = 0; heading < 4; ++heading) {
            const int state = 4 * changed[i] + heading;
            if (traced_in[state] != revision) {
                repair_orbit(state);
            }
        }
    }
    while (top_score > 0 && histogram[top_score] == 0) {
        --top_score;
    }
    return top_score;
}

// Input and output.
class Scanner {
public:
    int next() {
        while (peek() != kEnd && peek() <= ' ') {
            ++pos_;
        }
        int sign = 1;
        if (peek() == '-') {
            sign = -1;
            ++pos_;
        }
        int value = 0;
        while (peek() >= '0') {
            value = value * 10 + (block_[pos_++] - '0');
        }
        return sign * value;
    }

private:
    static constexpr int kBlockBytes = 8192;
    static constexpr int kEnd = -1;

    int peek() {
        if (pos_ >= size_) {
            size_ = static_cast<int>(std::cin.rdbuf()->sgetn(block_, kBlockBytes));
            pos_ = 0;
        }
        return pos_ < size_ ? block_[pos_] : kEnd;
    }

    char block_[kBlockBytes] = {};
    int pos_ = 0;
    int size_ = 0;
};

int main() {
    std::ios::sync_with_stdio(false);
    static Scanner scanner;
    const int cases = scanner.next();
    std::vector<std::vector<int>> board;
    for (int t = 1; t <= cases; ++t) {
        const int n = scanner.next();
        if (static_cast<int>(board.size()) != n) {
            board.assign(n, std::vector<int>(n));
        }
        for (auto& row : board) {
            for (int& value : row) {
                value = scanner.next();
            }
        }
        std::cout << '#' << t << ' ' << best_score(board) << '\n';
    }
    return 0;
}
