// Keeps every row and column as a 128-bit board and casts rays with ctz/clz, outward from each
// dead end and once around each loop. A second set of bitboards shows where a ray crosses itself.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

constexpr int kSide = 102;
constexpr int kTurn[6][4] = {
    {0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2},
};

struct Line {
    uint64_t pieces[2];
    uint64_t crossed[2];
    int owner;
};

enum class Origin { kMirror, kHole, kLoop };

static Line lines[2][kSide];
static int8_t kind[kSide][kSide];
static bool touched[kSide][kSide];
static int16_t hits_at[kSide][kSide];
static int mouth_row_sum[5];
static int mouth_col_sum[5];
static int ray_id;

static int piece_after(const Line& line, int pos) {
    const int from = pos + 1;
    if (from >= 64) {
        return from + __builtin_ctzll(line.pieces[1] >> (from - 64));
    }
    const uint64_t low = line.pieces[0] >> from;
    return low != 0 ? from + __builtin_ctzll(low) : 64 + __builtin_ctzll(line.pieces[1]);
}

static int piece_before(const Line& line, int pos) {
    const int from = pos - 1;
    if (from < 64) {
        return from - __builtin_clzll(line.pieces[0] << (63 - from));
    }
    const uint64_t high = line.pieces[1] << (127 - from);
    return high != 0 ? from - __builtin_clzll(high) : 63 - __builtin_clzll(line.pieces[0]);
}

static uint64_t bits_below(int pos, int word) {
    const int count = pos - 64 * word;
    if (count <= 0) {
        return 0;
    }
    return count >= 64 ? ~uint64_t{0} : (uint64_t{1} << count) - 1;
}

static Line& claim(int axis, int index) {
    Line& line = lines[axis][index];
    if (line.owner != ray_id) {
        line.owner = ray_id;
        line.crossed[0] = 0;
        line.crossed[1] = 0;
    }
    return line;
}

// Returns the best game that runs along this ray back towards its origin.
static int cast(int origin_row, int origin_col, int heading, Origin origin) {
    ++ray_id;
    int r = origin_row;
    int c = origin_col;
    int hits = 0;
    int best = 0;
    int shortest = kSide * kSide;
    int single_cells = 0;
    while (true) {
        const int axis = heading >> 1;
        const int index = axis == 0 ? c : r;
        int& pos = axis == 0 ? r : c;
        const Line& line = claim(axis, index);
        const int stop = (heading & 1) != 0 ? piece_after(line, pos) : piece_before(line, pos);
        const int low = std::min(pos, stop) + 1;
        const int high = std::max(pos, stop);
        for (int word = 0; word < 2 && low < high; ++word) {
            const uint64_t span = bits_below(high, word) & ~bits_below(low, word);
            for (uint64_t bits = span & line.crossed[word]; bits != 0; bits &= bits - 1) {
                const int p = 64 * word + __builtin_ctzll(bits);
                const int gap = hits - (axis == 0 ? hits_at[p][index] : hits_at[index][p]);
                best = std::max(best, gap);
                shortest = std::min(shortest, gap);
                --single_cells;
            }
            const uint64_t fresh = span & ~line.crossed[word];
            if (fresh != 0 && origin != Origin::kLoop) {
                best = std::max(best, origin == Origin::kMirror ? 2 * hits + 1 : hits);
            }
            for (uint64_t bits = fresh; bits != 0; bits &= bits - 1) {
                const int p = 64 * word + __builtin_ctzll(bits);
                int16_t& mark = axis == 0 ? hits_at[p][index] : hits_at[index][p];
                mark = static_cast<int16_t>(hits);
                claim(axis ^ 1, p).crossed[index >> 6] |= uint64_t{1} << (index & 63);
                ++single_cells;
            }
        }
        pos = stop;
        const int value = kind[r][c];
        if (value > 5) {
            r = mouth_row_sum[value - 6] - r;
            c = mouth_col_sum[value - 6] - c;
            continue;
        }
        if (value < 0 || kTurn[value][heading] == (heading ^ 1)) {
            return best;
        }
        heading = kTurn[value][heading];
        touched[r][c] = true;
        ++hits;
        if (origin == Origin::kLoop && r == origin_row && c == origin_col) {
            return single_cells > 0 ? hits : std::max(best, hits - shortest);
        }
    }
}

int best_score(const std::vector<std::vector<int>>& board) {
    const int n = static_cast<int>(board.size());
    ray_id = 0;
    std::fill(mouth_row_sum, mouth_row_sum + 5, 0);
    std::fill(mouth_col_sum, mouth_col_sum + 5, 0);
    std::fill(lines[0], lines[0] + n + 2, Line{});
    std::fill(lines[1], lines[1] + n + 2, Line{});
    for (int r = 0; r <= n + 1; ++r) {
        for (int c = 0; c <= n + 1; ++c) {
            const bool wall = r == 0 || c == 0 || r > n || c > n;
            const int value = wall ? 5 : board[r - 1][c - 1];
            kind[r][c] = static_cast<int8_t>(value);
            touched[r][c] = false;
            if (value != 0) {
                lines[0][c].pieces[r >> 6] |= uint64_t{1} << (r & 63);
                lines[1][r].pieces[c >> 6] |= uint64_t{1} << (c & 63);
            }
            if (value > 5) {
                mouth_row_sum[value - 6] += r;
                mouth_col_sum[value - 6] += c;
            }
        }
    }
    int best = 0;
    for (int i = 1; i <= n; ++i) {
        best = std::max(best, cast(n + 1, i, 0, Origin::kMirror));
        best = std::max(best, cast(0, i, 1, Origin::kMirror));
        best = std::max(best, cast(i, n + 1, 2, Origin::kMirror));
        best = std::max(best, cast(i, 0, 3, Origin::kMirror));
    }
    for (int r = 1; r <= n; ++r) {
        for (int c = piece_after(lines[1][r], 0); c <= n; c = piece_after(lines[1][r], c)) {
            const int value = kind[r][c];
            for (int heading = 0; heading < 4 && value <= 5; ++heading) {
                if (value < 0) {
                    best = std::max(best, cast(r, c, heading, Origin::kHole));
                } else if (kTurn[value][heading ^ 1] == heading) {
                    best = std::max(best, cast(r, c, heading, Origin::kMirror));
                }
            }
        }
    }
    for (int r = 1; r <= n; ++r) {
        for (int c = piece_after(lines[1][r], 0); c <= n; c = piece_after(lines[1][r], c)) {
            const int value = kind[r][c];
            if (value >= 1 && value <= 4 && !touched[r][c]) {
                best = std::max(best, cast(r, c, value <= 2 ? 3 : 2, Origin::kLoop));
            }
        }
    }
    return best;
}

// Input and output.
constexpr size_t kFirstCapacity = 1 << 15;

static std::vector<char> slurp() {
    std::vector<char> text(kFirstCapacity);
    size_t used = std::fread(text.data(), 1, text.size(), stdin);
    while (used == text.size()) {
        text.resize(2 * used);
        used += std::fread(text.data() + used, 1, text.size() - used, stdin);
    }
    text[used] = '\0';
    return text;
}

static int parse(const char*& p) {
    while (*p != '\0' && *p <= ' ') {
        ++p;
    }
    int sign = 1;
    if (*p == '-') {
        sign = -1;
        ++p;
    }
    int value = 0;
    while (*p >= '0') {
        value = value * 10 + (*p - '0');
        ++p;
    }
    return sign * value;
}

int main() {
    const std::vector<char> text = slurp();
    const char* p = text.data();
    const int cases = parse(p);
    std::string out;
    for (int t = 1; t <= cases; ++t) {
        const int n = parse(p);
        std::vector<std::vector<int>> board(n, std::vector<int>(n));
        for (auto& row : board) {
            for (int& value : row) {
                value = parse(p);
            }
        }
        out += "#" + std::to_string(t) + " " + std::to_string(best_score(board)) + "\n";
    }
    std::fwrite(out.data(), 1, out.size(), stdout);
    return 0;
}
