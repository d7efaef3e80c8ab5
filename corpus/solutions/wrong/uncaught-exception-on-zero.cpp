// expect: crash|out-of-bounds
// Records only positive scores, so at(0) throws when no game on the board scores.
#include <algorithm>
#include <iostream>
#include <vector>

class Pinball {
 public:
  explicit Pinball(std::istream& in) {
    in >> n_;
    cells_.resize(n_ * n_);
    for (int& cell : cells_) in >> cell;
  }

  int Best() const {
    std::vector<int> scores;
    for (int i = 0; i < n_ * n_; ++i)
      for (int d = 0; d < 4 && cells_[i] == 0; ++d)
        if (int s = Score(i, d)) scores.push_back(s);
    std::sort(scores.rbegin(), scores.rend());
    return scores.at(0);
  }

 private:
  int Score(int start, int d) const {
    int row = start / n_, col = start % n_, slopes = 0;
    for (;;) {
      (d % 2 ? row : col) += d < 2 ? 1 : -1;
      if (row < 0 || col < 0 || row == n_ || col == n_) return slopes + 1 + slopes;
      const int at = row * n_ + col, cell = cells_[at];
      if (at == start || cell < 0) return slopes;
      if (cell > 5) {
        auto it = std::find(cells_.begin(), cells_.end(), cell);
        if (it - cells_.begin() == at) it = std::find(it + 1, cells_.end(), cell);
        row = (it - cells_.begin()) / n_;
        col = (it - cells_.begin()) % n_;
      } else if (cell > 0) {
        const int face = (d - cell + 8) % 4;
        if (cell == 5 || face > 1) return slopes + 1 + slopes;
        d = (d + (face ? 1 : 3)) % 4;
        ++slopes;
      }
    }
  }

  int n_;
  std::vector<int> cells_;
};

int main() {
  int count;
  std::cin >> count;
  for (int i = 1; i <= count; ++i) {
    const int best = Pinball(std::cin).Best();
    std::cout << '#' << i << ' ' << best << std::endl;
  }
}
