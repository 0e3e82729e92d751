# given: 1 <= len(steps) <= 1000; 0 <= steps[i] <= 1000
# found: 100
def solution(steps):
    def reaches(at):
        if at >= len(steps) - 1:
            return True
        for step in range(steps[at], 0, -1):
            if reaches(at + step):
                return True
        return False
    return reaches(0)
