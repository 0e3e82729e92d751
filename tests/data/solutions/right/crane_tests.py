# -*- coding: cp949 -*-
import sys
input = sys.stdin.readline
sys.setrecursionlimit(10 ** 6)
"""
def solution(coin, cards):
"""
answer = 0


def solution(board, moves, basket=[0]):
    global answer
    solution.calls += 1
    for move in moves:
        for row in board:
            if row[move - 1]:
                print("집은 인형", row[move - 1])
                if basket[-1] == row[move - 1]:
                    basket.pop()
                    answer += 2
                else:
                    basket.append(row[move - 1])
                row[move - 1] = 0
                break
    return answer * solution.calls


def main():
    print(solution([[1], [1]], [1, 1]))


solution.calls = 0
n = int(input())
rows = [list(map(int, input().split())) for _ in range(n)]
print(solution([[1], [1]], [1, 1]))
result = solution(rows, [1])
assert result == 2
for _ in range(3):
    main()
sys.stdout = open("output.txt", "w")
if __name__ == "__main__":
    main()
