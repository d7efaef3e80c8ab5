// Memoises the fate of each (cell, heading) on demand, under epoch stamps that outlive the board.
// Boards of side 8 or less are simply played out on nibble-packed rows, and both paths stop once
// the score reaches a ceiling given by the number of triangles.
#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

constexpr int kSmallN = 8;
constexpr int kPitch = 128;
constexpr int kCells = 102 * kPitch;
constexpr int kMaxTrail = 20000;
constexpr int kHoleNibble = 15;
constexpr int kRowStep[4] = {-1, 1, 0, 0};
constexpr int kColStep[4] = {0, 0, -1, 1};
constexpr int kStep[4] = {-kPitch, kPitch, -1, 1};
constexpr int kTurn[6][4] = {
    {0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2},
};

struct Fate {
    uint16_t epoch;
    uint16_t last;
    int16_t hits;
    int16_t lap;
};

constexpr int16_t kBounce = -1;
constexpr int16_t kSink = -2;

static Fate memo[4 * kCells];
static uint16_t epoch;
static int8_t tile[kCells];
static int mouth_sum[5];
static uint16_t trail[kMaxTrail];

static int play_small(const uint32_t* rows, int n, int start_row, int start_col, int heading) {
    int r = start_row;
    int c = start_col;
    int score = 0;
    do {
        r += kRowStep[heading];
        c += kColStep[heading];
        if (r < 0 || c < 0 || r >= n || c >= n) {
            return 2 * score + 1;
        }
        const int value = rows[r] >> (4 * c) & 15;
        if (value == kHoleNibble) {
            return score;
        }
        if (value > 5) {
            const int other = mouth_sum[value - 6] - ((r + 1) * kPitch + c + 1);
            r = other / kPitch - 1;
            c = other % kPitch - 1;
        } else if (value > 0) {
            if (kTurn[value][heading] == (heading ^ 1)) {
                return 2 * score + 1;
            }
            heading = kTurn[value][heading];
            ++score;
        }
    } while (r != start_row || c != start_col);
    return score;
}

static int solve_small(const std::vector<std::vector<int>>& board, int n, int ceiling) {
    uint32_t rows[kSmallN] = {};
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            rows[r] |= (static_cast<uint32_t>(board[r][c]) & 15) << (4 * c);
        }
    }
    int best = 0;
    for (int r = 0; r < n && best < ceiling; ++r) {
        for (int c = 0; c < n; ++c) {
            for (int heading = 0; heading < 4 && board[r][c] == 0; ++heading) {
                best = std::max(best, play_small(rows, n, r, c, heading));
            }
        }
    }
    return best;
}

static void resolve(int first) {
    int cell = first >> 2;
    int heading = first & 3;
    int length = 0;
    int hits = 0;
    Fate end = {epoch, 0, 0, kSink};
    while (true) {
        const int value = tile[cell];
        if (value == 0) {
            const int state = 4 * cell + heading;
            if (state == first && length > 0) {
                end.lap = static_cast<int16_t>(hits);
                break;
            }
            if (memo[state].epoch == epoch) {
                end = memo[state];
                break;
            }
            memo[state].hits = static_cast<int16_t>(hits);
            trail[length++] = static_cast<uint16_t>(state);
            end.last = static_cast<uint16_t>(state);
        } else if (value < 0) {
            break;
        } else if (value > 5) {
            cell = mouth_sum[value - 6] - cell;
        } else if (kTurn[value][heading] == (heading ^ 1)) {
            end.lap = kBounce;
            break;
        } else {
            heading = kTurn[value][heading];
            ++hits;
        }
        cell += kStep[heading];
    }
    for (int i = 0; i < length; ++i) {
        Fate& fate = memo[trail[i]];
        fate = {epoch, end.last, static_cast<int16_t>(end.hits + hits - fate.hits), end.lap};
    }
}

static int score_cell(int cell, int best) {
    const Fate* fates = memo + 4 * cell;
    for (int heading = 0; heading < 4; ++heading) {
        if (fates[heading].epoch != epoch) {
            resolve(4 * cell + heading);
        }
    }
    for (int heading = 0; heading < 4; ++heading) {
        const Fate& own = fates[heading];
        int score = own.lap >= 0 ? own.lap : own.lap == kBounce ? 2 * own.hits + 1 : own.hits;
        for (int flip = 2; flip < 4 && score > best; ++flip) {
            const Fate& other = fates[heading ^ flip];
            if (other.last == own.last && other.hits < own.hits) {
                score = own.hits - other.hits;
            } else if (other.last == own.last && own.lap >= 0) {
                score = own.lap + own.hits - other.hits;
            }
        }
        best = std::max(best, score);
    }
    return best;
}

int best_score(const std::vector<std::vector<int>>& board) {
    const int n = static_cast<int>(board.size());
    int ceiling = 1;
    std::fill(mouth_sum, mouth_sum + 5, 0);
    for (int r = 1; r <= n; ++r) {
        for (int c = 1; c <= n; ++c) {
            const int value = board[r - 1][c - 1];
            tile[r * kPitch + c] = static_cast<int8_t>(value);
            if (value > 5) {
                mouth_sum[value - 6] += r * kPitch + c;
            } else if (value >= 1 && value <= 4) {
                ceiling += 2;
            }
        }
    }
    if (n <= kSmallN) {
        return solve_small(board, n, ceiling);
    }
    for (int i = 1; i <= n; ++i) {
        tile[i] = 5;
        tile[i * kPitch] = 5;
        tile[i * kPitch + n + 1] = 5;
        tile[(n + 1) * kPitch + i] = 5;
    }
    ++epoch;
    if (epoch == 0) {
        std::fill(memo, memo + 4 * kCells, Fate{});
        epoch = 1;
    }
    int best = 0;
    for (int r = 1; r <= n && best < ceiling; ++r) {
        for (int c = 1; c <= n; ++c) {
            if (tile[r * kPitch + c] == 0) {
                best = score_cell(r * kPitch + c, best);
            }
        }
    }
    return best;
}

// Input and output.
constexpr int kPieceBytes = 1 << 14;
constexpr int kOutBytes = 128;
constexpr int kLongestLine = 10;

static int parse(const char*& p, const char* end) {
    while (p != end && *p <= ' ') {
        ++p;
    }
    int value = 0;
    p = std::from_chars(p, end, value).ptr;
    return value;
}

int main() {
    static char piece[kPieceBytes];
    std::string text;
    while (const size_t got = std::fread(piece, 1, kPieceBytes, stdin)) {
        text.append(piece, got);
    }
    const char* p = text.data();
    const char* end = p + text.size();
    char out[kOutBytes];
    char* write = out;
    const int cases = parse(p, end);
    for (int t = 1; t <= cases; ++t) {
        const int n = parse(p, end);
        std::vector<std::vector<int>> board(n, std::vector<int>(n));
        for (auto& row : board) {
            for (int& value : row) {
                value = parse(p, end);
            }
        }
        if (out + kOutBytes - write < kLongestLine) {
            std::fwrite(out, 1, write - out, stdout);
            write = out;
        }
        *write++ = '#';
        write = std::to_chars(write, write + 2, t).ptr;
        *write++ = ' ';
        write = std::to_chars(write, write + 5, best_score(board)).ptr;
        *write++ = '\n';
    }
    std::fwrite(out, 1, write - out, stdout);
    return 0;
}
