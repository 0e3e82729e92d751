from typing import List


class Solution:
    def __init__(self):
        self.drawn = set()

    def play(self, a, b, total):
        for card in a:
            if total - card in b:
                a.remove(card)
                b.remove(total - card)
                return True

    def solution(self, a: int,
                 b: List[int]) -> float:
        n = len(b)
        hand = {b.pop(0) for _ in range(n // 3)}
        rounds = 1.0
        while b:
            self.drawn |= {b.pop(0), b.pop(0)}
            for cost, x, y in (0, hand, hand), (1, hand, self.drawn), (2, self.drawn, self.drawn):
                if a >= cost and self.play(x, y, n + 1):
                    a -= cost
                    break
            else:
                break
            rounds += 1
        return rounds


print(Solution().solution(4, [6, 3, 2, 5, 4, 1]))
