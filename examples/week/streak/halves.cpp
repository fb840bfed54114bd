#include <algorithm>
#include <vector>

using namespace std;

int solution(vector<int> costs, long long budget) {
    vector<long long> totals = {0};
    int longest = 0;
    for (int cost : costs) {
        totals.push_back(totals.back() + cost);
        auto first = lower_bound(totals.begin(), totals.end(), totals.back() - budget);
        longest = max<int>(longest, totals.end() - first - 1);
    }
    return longest;
}
