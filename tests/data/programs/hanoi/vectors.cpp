#include <iostream>
#include <vector>
using namespace std;

vector<vector<int>> pegs(3);

void solve(int n, int from, int to, int spare) {
    if (n == 0) return;
    solve(n - 1, from, spare, to);
    pegs.at(to).push_back(pegs.at(from).back());
    pegs.at(from).pop_back();
    cout << from + 1 << " -> " << to + 1 << "\n";
    solve(n - 1, spare, to, from);
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    for (int disc = n; disc > 0; disc--) pegs[0].push_back(disc);
    solve(n, 0, 2, 1);
}
