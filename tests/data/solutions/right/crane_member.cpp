#include <vector>

namespace kakao {
class Solution {
    using Row = std::vector<int>;
    Row basket;
    int answer = 0;

public:
    int solution(std::vector<Row> board, Row moves) {
        for (int move : moves) {
            for (Row &row : board) {
                if (row[move - 1] == 0) continue;
                if (!basket.empty() && basket.back() == row[move - 1]) basket.pop_back(), answer += 2;
                else basket.push_back(row[move - 1]);
                row[move - 1] = 0;
                break;
            }
        }
        std::erase(basket, 0); // C++20
        return answer;
    }
};
}
