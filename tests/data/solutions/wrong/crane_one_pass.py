# Removes pairs in one pass at the end, so a removal never uncovers the next pair.
def solution(board, moves):
    picked = []
    for move in moves:
        for row in board:
            if row[move - 1]:
                picked.append(row[move - 1])
                row[move - 1] = 0
                break
    answer = i = 0
    while i + 1 < len(picked):
        if picked[i] == picked[i + 1]:
            answer += 2
            i += 1
        i += 1
    return answer
