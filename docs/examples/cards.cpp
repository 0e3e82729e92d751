// cards: keeps the drawn cards aside, and each round pays for the cheapest pair that passes it.
#include <set>
#include <vector>

using namespace std;

// Removes a card from each set such that the two add up to `sum`.
static bool play_pair(set<int> &first, set<int> &second, int sum) {
    for (int card : first) {
        if (second.erase(sum - card) > 0) {
            first.erase(card);
            return true;
        }
    }
    return false;
}

int solution(int coin, vector<int> cards) {
    int n = static_cast<int>(cards.size());
    set<int> hand(cards.begin(), cards.begin() + n / 3);
    set<int> drawn;
    int round = 1;
    for (int next = n / 3; next < n; next += 2, round++) {
        drawn.insert({cards[next], cards[next + 1]});
        if (play_pair(hand, hand, n + 1))
            continue;
        if (coin >= 1 && play_pair(hand, drawn, n + 1))
            coin -= 1;
        else if (coin >= 2 && play_pair(drawn, drawn, n + 1))
            coin -= 2;
        else
            break;
    }
    return round;
}
