#include <vector>
std::vector<int> calls(1);
int solution(std::vector<int> a) {
    int total = 0;
    if (++calls[0] > 1)
        return -1; // unreached
    for (int item : a) {
        if (item == 5)
            total += a.at(9);
        while (item == 7)
            total++;
    }
    return total;
}
