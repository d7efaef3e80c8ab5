#include <iostream>
#include <map>
#include <utility>
using namespace std;
using P = pair<int, int>;

int n;
int room[100][100];
map<P, P> gate;
// 좌, 우, 상, 하
P vel[4] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
int bend[6][4] = {{0, 1, 2, 3}, {2, 0, 3, 1}, {3, 0, 1, 2}, {1, 3, 0, 2}, {1, 2, 3, 0}, {1, 0, 3, 2}};

int solve(P begin, int d) {
    P cur = begin;
    int k = 0;
    while (true) {
        cur.first += vel[d].first;
        cur.second += vel[d].second;
        if (min(cur.first, cur.second) < 0 || max(cur.first, cur.second) >= n) return 2 * k + 1;
        int b = room[cur.first][cur.second];
        if (cur == begin || b == -1) return k;
        if (b >= 1 && b <= 5) {
            // 정면 충돌이면 같은 길로 돌아온다
            k++;
            if (bend[b][d] == (d ^ 1)) return 2 * k + 1;
            d = bend[b][d];
        } else {
            auto it = gate.find(cur);
            if (it != gate.end()) cur = it->second;
        }
    }
}

int main() {
    int tc;
    cin >> tc;
    for (int c = 1; c <= tc; c++) {
        map<int, P> open;
        cin >> n;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                cin >> room[i][j];
                if (room[i][j] < 6) continue;
                auto r = open.emplace(room[i][j], P(i, j));
                if (!r.second) {
                    gate[P(i, j)] = r.first->second;
                    gate[r.first->second] = P(i, j);
                }
            }
        }
        int ans = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                for (int d = 0; d < 4; d++)
                    if (room[i][j] == 0) ans = max(ans, solve(P(i, j), d));
        cout << "#" << c << " " << ans << "\n";
    }
}
