#include<iostream>
#include<algorithm>
#define MAX 102
#define BLACK -1
using namespace std;

int T, N, Answer;
int Map[MAX][MAX];
int Wx[11][2], Wy[11][2];
int Dx[] = { 1,0,-1,0 };
int Dy[] = { 0,1,0,-1 };
int Block[6][4] = { {0,1,2,3},{2,0,3,1},{2,3,1,0},{1,3,0,2},{3,2,0,1},{2,3,0,1} };

void Input()
{
    cin >> N;
    Answer = 0;
    fill(&Map[0][0], &Map[0][0] + MAX * MAX, 5);
    for (int i = 6; i < 11; i++) Wx[i][0] = 0;
    for (int y = 1; y <= N; y++)
    {
        for (int x = 1; x <= N; x++)
        {
            cin >> Map[y][x];
            int Num = Map[y][x];
            if (Num < 6) continue;
            int Idx = Wx[Num][0] == 0 ? 0 : 1;
            Wx[Num][Idx] = x;
            Wy[Num][Idx] = y;
        }
    }
}

void Play(int Sy, int Sx, int Dir)
{
    int y = Sy, x = Sx, Score = 0;
    while (1)
    {
        y = y + Dy[Dir];
        x = x + Dx[Dir];
        int Num = Map[y][x];
        if (Num != 0 && Num < 6) Score++;
        if (Num == BLACK || (y == Sy && x == Sx)) break;

        if (Num < 6) Dir = Block[Num][Dir];
        else
        {
            int Idx = (Wx[Num][0] == x && Wy[Num][0] == y) ? 1 : 0;
            x = Wx[Num][Idx];
            y = Wy[Num][Idx];
        }
    }
    Answer = max(Answer, Score);
}

int main(void)
{
    cin >> T;
    for (int Tc = 1; Tc <= T; Tc++)
    {
        Input();
        for (int y = 1; y <= N; y++)
            for (int x = 1; x <= N; x++)
                for (int k = 0; k < 4; k++)
                    if (Map[y][x] == 0) Play(y, x, k);
        cout << "#" << Tc << " " << Answer << "\n";
    }
    return 0;
}
