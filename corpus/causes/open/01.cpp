#include <iostream>
#include <vector>
#include <array>

class Table {
public:
    void read(std::istream& in) {
        in >> n_;
        cells_.assign(n_ + 2, std::vector<int>(n_ + 2, 5));
        for (int r = 1; r <= n_; ++r)
            for (int c = 1; c <= n_; ++c) in >> cells_[r][c];
    }

    int bestScore() const {
        static const std::array<std::array<int, 2>, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        int best = 0;
        for (int r = 1; r <= n_; ++r)
            for (int c = 1; c <= n_; ++c) {
                if (cells_[r][c] != 0) continue;
                for (const auto& w : ways) best = std::max(best, launch(r, c, w[0], w[1]));
            }
        return best;
    }

private:
    struct Ball { int row, col, vr, vc; };

    void warp(Ball& b) const {
        const int id = cells_[b.row][b.col];
        for (int r = 1; r <= n_; ++r)
            for (int c = 1; c <= n_; ++c)
                if (cells_[r][c] == id && (r != b.row || c != b.col)) {
                    b.row = r;
                    b.col = c;
                    return;
                }
    }

    static void reflect(Ball& b, int id) {
        const int vr = b.vr, vc = b.vc;
        if ((id == 1 && vr - vc == 1) || (id == 3 && vc - vr == 1)) {
            b.vr = vc;
            b.vc = vr;
        } else if ((id == 2 && vr + vc == -1) || (id == 4 && vr + vc == 1)) {
            b.vr = -vc;
            b.vc = -vr;
        } else {
            b.vr = -vr;
            b.vc = -vc;
        }
    }

    int launch(int startRow, int startCol, int vr, int vc) const {
        Ball b{startRow, startCol, vr, vc};
        for (int score = 0;;) {
            b.row += b.vr;
            b.col += b.vc;
            if (b.row == startRow && b.col == startRow) return score;
            const int id = cells_[b.row][b.col];
            if (id == -1) return score;
            if (id > 5) {
                warp(b);
            } else if (id > 0) {
                reflect(b, id);
                ++score;
            }
        }
    }

    int n_ = 0;
    std::vector<std::vector<int>> cells_;
};

int main() {
    int count = 0;
    std::cin >> count;
    for (int i = 1; i <= count; ++i) {
        Table table;
        table.read(std::cin);
        std::cout << '#' << i << ' ' << table.bestScore() << '\n';
    }
}
