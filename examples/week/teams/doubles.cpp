// Right: each player has a double in the other team, and joins its rivals'.
#include <cstdio>
#include <numeric>
#include <vector>

std::vector<int> parent;

int find(int player) {
    while (parent[player] != player) {
        player = parent[player] = parent[parent[player]];
    }
    return player;
}

int main() {
    int tests, n, m, u, v;
    if (std::scanf("%d", &tests) != 1) return 1;
    while (tests-- && std::scanf("%d %d", &n, &m) == 2) {
        parent.resize(2 * n + 1);
        std::iota(parent.begin(), parent.end(), 0);
        bool can = true;
        while (m-- && std::scanf("%d %d", &u, &v) == 2) {
            parent[find(u)] = find(v + n);
            parent[find(v)] = find(u + n);
            can = can && find(u) != find(v);
        }
        std::puts(can ? "YES" : "NO");
    }
}
