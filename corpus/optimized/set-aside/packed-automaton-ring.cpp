// Compiles the board into an automaton of packed 32-bit words and sends one ball along each orbit.
// The games still in progress wait in a ring buffer, and each is settled when the ball re-enters
// its cell or falls into a black hole.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

constexpr int kMaxN = 100;
constexpr int kMaxCells = kMaxN * kMaxN;
constexpr uint32_t kRingSize = 1 << 16;
constexpr uint32_t kNextMask = 0xFFFF;
constexpr int kGainShift = 16;
constexpr uint32_t kGainMask = 3;
constexpr uint32_t kEmpty = 1u << 18;
constexpr uint32_t kHole = 1u << 19;
constexpr uint32_t kSeen = 1u << 20;
constexpr uint8_t kPackedTurn[6] = {0xE4, 0x8D, 0x93, 0x72, 0x39, 0xB1};

struct Game {
    uint32_t cell : 14;
    uint32_t live : 1;
    uint32_t began : 17;
};

static uint32_t automaton[4 * kMaxCells];
static Game ring[kRingSize];
static uint32_t head;
static uint32_t tail;
static uint16_t ticket[kMaxCells];
static bool waiting[kMaxCells];

// A state is a cell and the heading with which the ball enters it.
static void compile(const std::vector<std::vector<int>>& board, int n) {
    int mouth_xor[5] = {};
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            if (board[r][c] > 5) {
                mouth_xor[board[r][c] - 6] ^= r << 7 | c;
            }
        }
    }
    const int step[4] = {-n, n, -1, 1};
    uint32_t* word = automaton;
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            const int value = board[r][c];
            const int place = (r << 7 | c) ^ (value > 5 ? mouth_xor[value - 6] : 0);
            const int row = place >> 7;
            const int col = place & 127;
            const int cell = row * n + col;
            const bool at_wall[4] = {row == 0, row == n - 1, col == 0, col == n - 1};
            const bool block = value >= 1 && value <= 5;
            const int turns = kPackedTurn[block ? value : 0];
            const uint32_t flags = value == 0 ? kEmpty : value < 0 ? kHole : 0;
            for (int heading = 0; heading < 4; ++heading) {
                const int out = turns >> (2 * heading) & 3;
                const uint32_t gain = block + at_wall[out];
                const int next = at_wall[out] ? 4 * cell + (out ^ 1) : 4 * (cell + step[out]) + out;
                *word++ = static_cast<uint32_t>(next) | gain << kGainShift | flags;
            }
        }
    }
}

static int settle(Game& game, int clock) {
    game.live = 0;
    waiting[game.cell] = false;
    const int score = clock - static_cast<int>(game.began);
    while (head != tail && ring[head % kRingSize].live == 0) {
        ++head;
    }
    return score;
}

static int roll(uint32_t state) {
    int clock = 0;
    int best = 0;
    while (true) {
        const uint32_t word = automaton[state];
        if ((word & kHole) != 0) {
            while (head != tail) {
                best = std::max(best, settle(ring[head % kRingSize], clock));
            }
            return best;
        }
        if ((word & kEmpty) != 0) {
            const uint32_t cell = state >> 2;
            if (waiting[cell]) {
                best = std::max(best, settle(ring[ticket[cell]], clock));
            }
            if ((word & kSeen) == 0) {
                automaton[state] = word | kSeen;
                ticket[cell] = static_cast<uint16_t>(tail % kRingSize);
                waiting[cell] = true;
                Game& game = ring[ticket[cell]];
                game.cell = cell;
                game.live = 1;
                game.began = static_cast<uint32_t>(clock);
                ++tail;
            } else if (head == tail) {
                return best;
            }
        }
        clock += word >> kGainShift & kGainMask;
        state = word & kNextMask;
    }
}

int best_score(const std::vector<std::vector<int>>& board) {
    const int n = static_cast<int>(board.size());
    const int states = 4 * n * n;
    compile(board, n);
    int best = 0;
    for (int state = 0; state < states; ++state) {
        if ((automaton[state] & kHole) != 0) {
            best = std::max(best, roll(automaton[state] & kNextMask));
        }
    }
    for (int state = 0; state < states; ++state) {
        if ((automaton[state] & (kEmpty | kSeen)) == kEmpty) {
            best = std::max(best, roll(state));
        }
    }
    return best;
}

// Input and output.
constexpr int kBlockBytes = 4096;
constexpr int kMaxTokens = kBlockBytes / 2 + 1;

static char block[kBlockBytes];
static int8_t tokens[kMaxTokens];
static int token_pos;
static int token_count;
static int partial_value;
static bool partial_negative;
static bool in_token;

static void finish_token() {
    if (in_token) {
        const int value = partial_negative ? -partial_value : partial_value;
        tokens[token_count++] = static_cast<int8_t>(value);
    }
    partial_value = 0;
    partial_negative = false;
    in_token = false;
}

static bool tokenize_block() {
    const int got = static_cast<int>(std::fread(block, 1, kBlockBytes, stdin));
    token_pos = 0;
    token_count = 0;
    for (int i = 0; i < got; ++i) {
        if (block[i] >= '0') {
            partial_value = partial_value * 10 + (block[i] - '0');
            in_token = true;
        } else if (block[i] == '-') {
            partial_negative = true;
        } else {
            finish_token();
        }
    }
    if (got == 0) {
        finish_token();
    }
    return got > 0 || token_count > 0;
}

static int next_token() {
    while (token_pos == token_count) {
        if (!tokenize_block()) {
            return 0;
        }
    }
    return tokens[token_pos++];
}

int main() {
    static char report[512];
    int report_len = 0;
    const int cases = next_token();
    for (int t = 1; t <= cases; ++t) {
        const int n = next_token();
        std::vector<std::vector<int>> board(n, std::vector<int>(n));
        for (auto& row : board) {
            std::generate(row.begin(), row.end(), next_token);
        }
        const size_t room = sizeof(report) - report_len;
        report_len += std::snprintf(report + report_len, room, "#%d %d\n", t, best_score(board));
    }
    std::fwrite(report, 1, report_len, stdout);
    return 0;
}
