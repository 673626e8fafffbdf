#include <stdio.h>
#define N 5

int board[N][N];
int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};

int solve(int x, int y, int count) {
    board[x][y] = count;
    if (count == N * N) return 1;
    for (int k = 0; k < 8; k++) {
        int a = x + dx[k], b = y + dy[k];
        if (a >= 0 && a < N && b >= 0 && b < N && !board[a][b] && solve(a, b, count + 1)) return 1;
    }
    board[x][y] = 0;
    return 0;
}

int main(void) {
    if (!solve(0, 0, 1)) return puts("Solution does not exist");
    for (int x = 0; x < N * N; x++) printf("%3d%s", board[x / N][x % N], x % N == N - 1 ? "\n" : "");
    return 0;
}
