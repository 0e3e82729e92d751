class Basket:
    def __init__(self):
        self.dolls, self.popped = [], 0

    def drop(self, doll):
        if self.dolls and self.dolls[-1] == doll:
            self.dolls.pop()
            self.popped += 2
        else:
            self.dolls.append(doll)


def solution(board, moves):
    basket = Basket()
    columns = [[doll for doll in reversed(column) if doll] for column in zip(*board)]
    for move in moves:
        if columns[move - 1]:
            basket.drop(columns[move - 1].pop())
    return basket.popped
