// expect: pass
// Allocates a linked board for each case and never frees it.
#include <iostream>
using namespace std;

struct Node {
  int kind = 5;
  Node* exit = this;
  Node* side[4] = {};
};
const int bounce[5][4] = {{2, 0, 3, 1}, {2, 3, 1, 0}, {1, 3, 0, 2}, {3, 2, 0, 1}, {2, 3, 0, 1}};

int roll(Node* home, int way) {
  int hits = 0;
  for (Node* at = home->side[way]; at != home && at->kind != -1; at = at->exit->side[way]) {
    if (at->kind == 0 || at->kind > 5) continue;
    way = bounce[at->kind - 1][way];
    ++hits;
  }
  return hits;
}

int main() {
  int cases;
  cin >> cases;
  for (int c = 1; c <= cases; ++c) {
    int n;
    cin >> n;
    int w = n + 2;
    Node* nodes = new Node[w * w];
    Node* open[11] = {};
    for (int i = 0; i < w * w; ++i) {
      Node* me = nodes + i;
      if (i % w) me->side[2] = me - 1, me[-1].side[0] = me;
      if (i / w) me->side[3] = me - w, me[-w].side[1] = me;
      if (i % w == 0 || i % w > n || i / w == 0 || i / w > n) continue;
      cin >> me->kind;
      if (me->kind < 6) continue;
      if (open[me->kind]) swap(me->exit, open[me->kind]->exit);
      open[me->kind] = me;
    }
    int best = 0;
    for (int i = 0; i < w * w * 4; ++i)
      if (nodes[i / 4].kind == 0) best = max(best, roll(nodes + i / 4, i % 4));
    cout << '#' << c << ' ' << best << endl;
  }
}
