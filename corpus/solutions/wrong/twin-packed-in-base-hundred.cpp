// expect: wrong-answer|endless-loop
// Packs a 1-based wormhole as row*100+column, which unpacks wrongly in column 100.
#include <iostream>
#include <unordered_map>
using namespace std;

int sz, stage[103][103];
unordered_map<int, int> portal;

long long trial(int row, int col, int head) {
  static const int go[5] = {0, 1, 0, -1, 0};
  static const int after[] = {2031, 2310, 1302, 3201, 2301}, place[] = {1000, 100, 10, 1};
  long long earned = 0;
  int r = row + go[head], c = col + go[head + 1];
  while (r != row || c != col) {
    int s = r < 1 || c < 1 || r > sz || c > sz ? 5 : stage[r][c];
    if (s == -1) break;
    if (s > 5) {
      int code = portal[r * 100 + c];
      r = code / 100;
      c = code % 100;
    } else if (s > 0) {
      head = after[s - 1] / place[head] % 10;
      earned += 1;
    }
    r += go[head];
    c += go[head + 1];
  }
  return earned;
}

int main() {
  cin.tie(nullptr);
  int rounds;
  cin >> rounds;
  for (int round = 1; round <= rounds; round++) {
    cin >> sz;
    portal.clear();
    unordered_map<int, int> waiting;
    for (int r = 1; r <= sz; r++)
      for (int c = 1; c <= sz; c++) {
        cin >> stage[r][c];
        if (stage[r][c] < 6) continue;
        auto found = waiting.emplace(stage[r][c], r * 100 + c);
        portal[r * 100 + c] = found.first->second;
        portal[found.first->second] = r * 100 + c;
      }
    long long record = 0;
    for (int head = 0; head < 4; head++)
      for (int r = 1; r <= sz; r++)
        for (int c = 1; c <= sz; c++)
          if (!stage[r][c]) record = max(record, trial(r, c, head));
    cout << "#" << round << " " << record << "\n";
  }
}
