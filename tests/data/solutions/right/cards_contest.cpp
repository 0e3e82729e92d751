#pragma GCC optimize("O3")
#include <bits/stdc++.h>
#define int long long
#define size(x) (int)(x).size()
using namespace std;
typedef vector<int> vi;

bool hand[1001], drawn[1001];
int n, answer = 1;

bool play(bool *a, bool *b) {
    for (int i = 1; i <= n; i++)
        if (a[i] && b[n + 1 - i]) return a[i] = b[n + 1 - i] = false, true;
    return false;
}

int solution(int money, vi deck) {
    n = size(deck);
    for (int i = 0; i < n / 3; i++) hand[deck[i]] = true;
    for (int i = n / 3; i < n; i += 2, answer++) {
        drawn[deck[i]] = drawn[deck[i + 1]] = true;
        cout << "round " << answer << '\n';
        if (play(hand, hand)) continue;
        if (money >= 1 && play(hand, drawn)) money -= 1;
        else if (money >= 2 && play(drawn, drawn)) money -= 2;
        else break;
    }
    return answer;
}

signed main() {
    cout << solution(4, {6, 3, 2, 5, 4, 1}) << R"(solution(")" << endl;
}
