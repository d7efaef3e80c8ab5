#include <iostream>
#include <queue>
#include <map>
#include <vector>
using namespace std;

struct State {
    int x, y, dir, point;
};

int N;
vector<vector<int> > stage;
multimap<int, pair<int, int> > holes;
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};

int changeDir(int block, int dir) {
    if (block == 1 && dir == 2) return 1;
    if (block == 1 && dir == 3) return 0;
    if (block == 2 && dir == 0) return 1;
    if (block == 2 && dir == 3) return 2;
    if (block == 3 && dir == 0) return 3;
    if (block == 3 && dir == 1) return 2;
    if (block == 4 && dir == 1) return 0;
    if (block == 4 && dir == 2) return 3;
    return (dir + 2) % 4;
}

int bfs(int sx, int sy, int sdir) {
    queue<State> q;
    q.push({sx, sy, sdir, 0});
    int prev = 0;
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        s.x += dx[s.dir];
        s.y += dy[s.dir];
        int here = stage[s.x][s.y];
        if (here == -1 || (s.x == sx && s.y == sy)) return s.point;
        if (1 <= here && here <= 5) {
            s.dir = changeDir(here, s.dir);
            s.point++;
        }
        if (here >= 6 && prev >= 6) {
            prev = 0;
            q.push(s);
            continue;
        }
        prev = here;
        if (here >= 6) {
            auto it = holes.lower_bound(here);
            if (it->second == make_pair(s.x, s.y)) ++it;
            s.x = it->second.first;
            s.y = it->second.second;
        }
        q.push(s);
    }
    return 0;
}

int main() {
    int T;
    cin >> T;
    for (int t = 0; t < T; t++) {
        cin >> N;
        stage = vector<vector<int> >(N + 2, vector<int>(N + 2, 5));
        holes.clear();
        for (int i = 1; i < N + 1; i++) {
            for (int j = 1; j < N + 1; j++) {
                cin >> stage[i][j];
                if (stage[i][j] >= 6) holes.insert({stage[i][j], {i, j}});
            }
        }
        int result = 0;
        for (int i = 1; i < N + 1; i++) {
            for (int j = 1; j < N + 1; j++) {
                if (stage[i][j] != 0) continue;
                for (int k = 0; k < 4; k++) result = max(result, bfs(i, j, k));
            }
        }
        cout << "#" << t + 1 << " " << result << endl;
    }
    return 0;
}
