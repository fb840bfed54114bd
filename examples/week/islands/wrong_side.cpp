// Wrong: it stops at N columns, which a square sample hides.
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

std::vector<int> parent;

int find(int cell) {
    while (parent[cell] != cell) {
        cell = parent[cell] = parent[parent[cell]];
    }
    return cell;
}

bool join(int a, int b) {
    a = find(a);
    b = find(b);
    parent[a] = b;
    return a != b;
}

int main() {
    int n, m, islands = 0;
    std::cin >> n >> m;
    std::vector<std::string> grid(n);
    parent.resize(n * m);
    std::iota(parent.begin(), parent.end(), 0);
    for (int r = 0; r < n; r++) {
        std::cin >> grid[r];
        for (int c = 0; c < m && c < n; c++) {
            if (grid[r][c] != '#') continue;
            int cell = r * m + c;
            islands++;
            if (r > 0 && grid[r - 1][c] == '#') islands -= join(cell, cell - m);
            if (c > 0 && grid[r][c - 1] == '#') islands -= join(cell, cell - 1);
        }
    }
    std::cout << islands << '\n';
}
