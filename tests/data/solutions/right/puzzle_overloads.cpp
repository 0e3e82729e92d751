#include <vector>
using std::vector;

long long solution(const vector<int> &diffs, const vector<int> &times, int level, bool) {
    long long sum = 0;
    for (auto i = 0u; i < diffs.size(); i++)
        sum += times[i] + (diffs[i] > level ? 1LL * (diffs[i] - level) * (times[i] + times[i - 1]) : 0);
    return sum;
}

auto solution(const vector<int> &diffs, vector<int> &times, long long limit) -> int {
    int low = 1, high = 100'000;
    while (low < high) {
        int level = (low + high) / 2;
        if (solution(diffs, times, level, true) <= limit) high = level;
        else low = level + 1;
    }
    return low;
}
