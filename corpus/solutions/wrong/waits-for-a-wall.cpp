// expect: endless-loop|wrong-answer
// Assumes that every ball meets a wall, a flat face or a black hole, and never looks for the start.
#include <array>
#include <iostream>
#include <map>
#include <vector>

int main() {
  int tests;
  std::cin >> tests;
  for (int id = 1; id <= tests; ++id) {
    int n;
    std::cin >> n;
    const int w = n + 2;
    std::vector<int> cells(w * w, 5), starts;
    std::map<int, int> sums;
    for (int r = 1; r <= n; ++r)
      for (int p = r * w + 1; p <= r * w + n; ++p) {
        std::cin >> cells[p];
        if (cells[p] == 0) starts.push_back(p);
        if (cells[p] > 5) sums[cells[p]] += p;
      }
    const std::array<int, 6> openA{0, -w, 1, w, -1, 0}, openB{0, 1, w, -1, -w, 0};
    auto score = [&](int p, int step) {
      for (long long slopes = 0;;) {
        p += step;
        const int kind = cells[p];
        if (kind == -1) return slopes;
        if (kind > 5) p = sums[kind] - p;
        if (kind == 0 || kind > 5) continue;
        if (-step != openA[kind] && -step != openB[kind]) return slopes * 2 + 1;
        step += openA[kind] + openB[kind];
        ++slopes;
      }
    };
    long long best = 0;
    for (int p : starts)
      for (int step : {-w, w, -1, 1}) best = std::max(best, score(p, step));
    std::cout << '#' << id << ' ' << best << '\n';
  }
}
