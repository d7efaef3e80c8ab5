#include <iostream>
using namespace std;

int N, A[100][100];
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};
int slope[6][4] = {
    {0, 1, 2, 3},
    {-1, 0, 3, -1},
    {-1, -1, 1, 0},
    {1, -1, -1, 2},
    {3, 2, -1, -1},
    {-1, -1, -1, -1}};
int mate[11];
int SR, SC;

bool out(int r, int c) { return r < 0 || c < 0 || r >= N || c >= N; }

// number of points, given k slopes so far
int dfs(int r, int c, int d, int k) {
    while (true) {
        r += dr[d];
        c += dc[d];
        if (out(r, c)) break;
        if (r == SR && c == SC) break;
        int v = A[r][c];
        if (v == -1) break;
        if (v >= 6) {
            int p = mate[v] ^ (r * N + c);
            r = p / N;
            c = p % N;
        } else if (v >= 1) {
            if (slope[v][d] < 0) break;
            return dfs(r, c, slope[v][d], k + 1);
        }
    }
    return 2 * k + 1;
}

int main(int argc, char** argv) {
    int test_case;
    int T;
    cin >> T;
    for (test_case = 1; test_case <= T; ++test_case) {
        cin >> N;
        for (int v = 6; v <= 10; v++) mate[v] = 0;
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                cin >> A[r][c];
                if (A[r][c] >= 6) mate[A[r][c]] ^= r * N + c;
            }
        }
        int best = 0;
        for (SR = 0; SR < N; SR++) {
            for (SC = 0; SC < N; SC++) {
                if (A[SR][SC] != 0) continue;
                for (int d = 0; d < 4; d++) {
                    int s = dfs(SR, SC, d, 0);
                    best = s > best ? s : best;
                }
            }
        }
        cout << "#" << test_case << " " << best << endl;
    }
    return 0;
}
