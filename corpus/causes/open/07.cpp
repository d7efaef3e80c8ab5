#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

const string HEAD = "NSWE";
const string LEAVE[6] = {"NSWE", "SENW", "ENSW", "WNES", "SWEN", "SNSW"};

int main() {
    int tests;
    cin >> tests;
    for (int id = 1; id <= tests; id++) {
        int n;
        cin >> n;
        vector<int> v(n * n);
        unordered_map<int, int> both;
        for (int i = 0; i < n * n; i++) {
            cin >> v[i];
            if (v[i] > 5) both[v[i]] += i;
        }

        auto play = [&](int from, char h) {
            int at = from, pts = 0;
            while (true) {
                int row = at / n, col = at % n;
                if (h == 'N') {
                    if (row == 0) h = 'S', pts++;
                    else at -= n;
                } else if (h == 'S') {
                    if (row == n - 1) h = 'N', pts++;
                    else at += n;
                } else if (h == 'W') {
                    if (col == 0) h = 'E', pts++;
                    else at--;
                } else {
                    if (col == n - 1) h = 'W', pts++;
                    else at++;
                }
                if (at == from || v[at] == -1) return pts;
                if (v[at] > 5) {
                    at = both[v[at]] - at;
                } else if (v[at] > 0) {
                    h = LEAVE[v[at]][HEAD.find(h)];
                    pts++;
                }
            }
        };

        int record = 0;
        for (int i = 0; i < n * n; i++) {
            if (v[i] != 0) continue;
            for (char h : HEAD) record = max(record, play(i, h));
        }
        cout << "#" + to_string(id) + " " + to_string(record) << endl;
    }
}
