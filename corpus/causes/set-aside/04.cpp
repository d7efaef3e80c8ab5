#include <bits/stdc++.h>
using namespace std;

int n, ans;
int p[102][102];
vector<int> hr[11], hc[11];
const int mr[4] = {0, 1, 0, -1};
const int mc[4] = {-1, 0, 1, 0};
const int nx[6][4] = {{0, 1, 2, 3}, {3, 2, 0, 1}, {1, 3, 0, 2},
                      {2, 3, 1, 0}, {2, 0, 3, 1}, {2, 3, 0, 1}};

inline bool advance_ball(int &r, int &c, int &d, int &s)
{
    r += mr[d];
    c += mc[d];
    const int t = p[r][c];
    if (t < 0)
        return false;
    if (t <= 5)
    {
        s += t != 0;
        d = nx[t][d];
        return true;
    }
    int o = hr[t][0] == r && hc[t][0] == c;
    r = hr[t][o];
    c = hc[t][o];
    return true;
}

void search_all()
{
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
        {
            if (p[i][i] != 0)
                continue;
            for (int k = 0; k < 4; k++)
            {
                int r = i, c = j, d = k, s = 0;
                while (advance_ball(r, c, d, s))
                    if (r == i && c == j)
                        break;
                ans = max(ans, s);
            }
        }
}

int main()
{
    int q;
    scanf("%d", &q);
    for (int z = 1; z <= q; z++)
    {
        scanf("%d", &n);
        ans = 0;
        for (int i = 0; i < 11; i++)
            hr[i].clear(), hc[i].clear();
        for (auto &line : p)
            fill(begin(line), end(line), 5);
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++)
            {
                scanf("%d", &p[i][j]);
                if (p[i][j] > 5)
                    hr[p[i][j]].push_back(i), hc[p[i][j]].push_back(j);
            }
        search_all();
        printf("#%d %d\n", z, ans);
    }
}
