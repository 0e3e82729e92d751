#include <vector>
int calls;
int solution(std::vector<int> a) {
    int total = 0;
    if (++calls > 1)
        return -1; // unreached
    for (int item : a) {
        total += item;
        if (item == 5)
            total += a.at(9);
        while (item == 7)
            total++;
    }
    return total;
}
