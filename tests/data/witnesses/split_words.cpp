// given: 1 <= len(s) <= 300; 1 <= len(parts) <= 50; 1 <= len(parts[i]) <= 20; s[i] in a-z; parts[i][j] in a-z; parts is distinct; parts is ragged
// found: 100
#include <string>
#include <vector>
bool splits(const std::string &s, size_t at, const std::vector<std::string> &parts) {
    for (const std::string &part : parts)
        if (s.compare(at, part.size(), part) == 0 && splits(s, at + part.size(), parts))
            return true;
    return at == s.size();
}
bool solution(std::string s, std::vector<std::string> parts) {
    return splits(s, 0, parts);
}
