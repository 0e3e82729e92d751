#include <math.h>
typedef long long ll;
/* int solution(int coin, int cards[], size_t cards_len) { return 0; } */
#if 0
int solution(int coin, int cards[], size_t cards_len) { return 0; }
#endif
static ll solution(const int *a, int n, const int *b, int m, const ll most) {
    ll low = 1, high = 100000;
    while (low < high) {
        ll level = (low + high) / 2, sum = b[0];
        for (int i = 1; i < n; i++) sum += b[i] + (ll)fmax(0, a[i] - level) * (b[i] + b[i - 1]);
        if (sum <= most) high = level; else low = level + 1;
    }
    return low;
}
