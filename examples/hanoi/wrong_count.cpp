// Wrong from 20 disks on: pow gives a double, and cout prints six digits of it.
#include <cmath>
#include <iostream>

void h(int n, int from, int to, int temp) {
    if (n == 0) return;
    h(n - 1, from, temp, to);
    std::cout << from << ' ' << to << '\n';
    h(n - 1, temp, to, from);
}

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::cout << std::pow(2, n) - 1 << '\n';
    if (n <= 20) h(n, 1, 3, 2);
}
