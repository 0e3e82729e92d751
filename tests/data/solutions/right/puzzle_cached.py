from functools import lru_cache

PUZZLES = []


def solution(coin, cards):
    return -1


@lru_cache(maxsize=None)
def total(level):
    return sum(time + max(0, diff - level) * (time + before) for diff, time, before in PUZZLES)


def fits(limit):
    return lambda level: total(level) <= limit


def first(test, low=1, high=100000):
    if low == high:
        return low
    middle = (low + high) // 2
    return first(test, low, middle) if test(middle) else first(test, middle + 1, high)


solution = lambda x, y, z: PUZZLES.extend(zip(x, y, [0] + y)) or first(fits(z))
