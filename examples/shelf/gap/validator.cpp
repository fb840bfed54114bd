#include <iostream>
#include <set>

// Exits with 0 if the input is legal.
int main() {
    long long count, post;
    if (!(std::cin >> count) || count < 2 || count > 20000) return 1;
    std::set<long long> posts;
    while (std::cin >> post) {
        if (post < 0 || post > 1000000 || !posts.insert(post).second) return 1;
    }
    return static_cast<long long>(posts.size()) == count ? 0 : 1;
}
