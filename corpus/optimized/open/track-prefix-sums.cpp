// Splits the (cell, heading) states into disjoint tracks and walks each once, keeping prefix sums
// of the hits. A backward scan then pairs every start with the next visit to the same cell.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

constexpr int kSide = 102;
constexpr int kCells = kSide * kSide;
constexpr int kMaxVisits = 40000;
constexpr int kStep[4] = {-kSide, kSide, -1, 1};
constexpr int kTurn[6][4] = {
    {0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2},
};

static int8_t grid[kCells];
static int16_t twin[kCells];
static uint8_t seen[kCells];
static int16_t visit_cell[kMaxVisits];
static int visit_prefix[kMaxVisits];
static int next_prefix[kCells];

static void load(const std::vector<std::vector<int>>& board, int n) {
    int first_mouth[5] = {0, 0, 0, 0, 0};
    for (int i = 1; i <= n; ++i) {
        grid[i] = 5;
        grid[(n + 1) * kSide + i] = 5;
        grid[i * kSide] = 5;
        grid[i * kSide + n + 1] = 5;
    }
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            const int cell = (r + 1) * kSide + c + 1;
            const int value = board[r][c];
            grid[cell] = static_cast<int8_t>(value);
            seen[cell] = 0;
            if (value < 6) {
                continue;
            }
            const int other = first_mouth[value - 6];
            if (other == 0) {
                first_mouth[value - 6] = cell;
            } else {
                twin[cell] = static_cast<int16_t>(other);
                twin[other] = static_cast<int16_t>(cell);
            }
        }
    }
}

static int score_track(int origin, int origin_heading) {
    int cell = origin;
    int heading = origin_heading;
    int count = 0;
    int total = 0;
    do {
        if (grid[cell] == 0) {
            seen[cell] |= 1 << heading;
            visit_cell[count] = static_cast<int16_t>(cell);
            visit_prefix[count] = total;
            ++count;
        }
        cell += kStep[heading];
        const int value = grid[cell];
        if (value > 5) {
            cell = twin[cell];
        } else if (value > 0) {
            heading = kTurn[value][heading];
            ++total;
        } else if (value < 0) {
            break;
        }
    } while (cell != origin || heading != origin_heading);

    const bool closed = grid[origin] == 0;
    for (int i = count - 1; i >= 0; --i) {
        next_prefix[visit_cell[i]] = closed ? total + visit_prefix[i] : total;
    }
    int best = 0;
    for (int i = count - 1; i >= 0; --i) {
        best = std::max(best, next_prefix[visit_cell[i]] - visit_prefix[i]);
        next_prefix[visit_cell[i]] = visit_prefix[i];
    }
    return best;
}

int best_score(const std::vector<std::vector<int>>& board) {
    const int n = static_cast<int>(board.size());
    load(board, n);
    int best = 0;
    // Open tracks begin at black holes; whatever is left afterwards lies on a cycle.
    for (int wanted = -1; wanted <= 0; ++wanted) {
        for (int r = 1; r <= n; ++r) {
            for (int c = 1; c <= n; ++c) {
                const int cell = r * kSide + c;
                if (grid[cell] != wanted || seen[cell] == 15) {
                    continue;
                }
                for (int heading = 0; heading < 4; ++heading) {
                    if ((seen[cell] >> heading & 1) == 0) {
                        best = std::max(best, score_track(cell, heading));
                    }
                }
            }
        }
    }
    return best;
}

// Input and output.
constexpr int kInputBytes = 1 << 16;
constexpr int kOutputBytes = 640;

static char input[kInputBytes];
static int input_pos;
static int input_len;
static char output[kOutputBytes];
static int output_len;

static int next_char() {
    if (input_pos == input_len) {
        input_len = static_cast<int>(std::fread(input, 1, kInputBytes, stdin));
        input_pos = 0;
        if (input_len == 0) {
            return -1;
        }
    }
    return input[input_pos++];
}

static int read_int() {
    int ch = next_char();
    while (ch != -1 && ch <= ' ') {
        ch = next_char();
    }
    const bool negative = ch == '-';
    if (negative) {
        ch = next_char();
    }
    int value = 0;
    while (ch >= '0') {
        value = value * 10 + (ch - '0');
        ch = next_char();
    }
    return negative ? -value : value;
}

static void write_int(int value) {
    if (value >= 10) {
        write_int(value / 10);
    }
    output[output_len++] = static_cast<char>('0' + value % 10);
}

int main() {
    const int cases = read_int();
    for (int t = 1; t <= cases; ++t) {
        const int n = read_int();
        std::vector<std::vector<int>> board(n, std::vector<int>(n));
        for (auto& row : board) {
            for (int& value : row) {
                value = read_int();
            }
        }
        output[output_len++] = '#';
        write_int(t);
        output[output_len++] = ' ';
        write_int(best_score(board));
        output[output_len++] = '\n';
    }
    std::fwrite(output, 1, output_len, stdout);
    return 0;
}
