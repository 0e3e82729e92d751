"""puzzle: bisects the level, with one pass over the puzzles for each guess."""

from __future__ import annotations


def solution(diffs: list[int], times: list[int], limit: int) -> int:
    def total_time(level: int) -> int:
        total = previous = 0
        for diff, time in zip(diffs, times):
            total += time
            if diff > level:
                total += (diff - level) * (time + previous)
            previous = time
        return total

    low, high = 1, max(diffs)
    while low < high:
        level = (low + high) // 2
        if total_time(level) <= limit:
            high = level
        else:
            low = level + 1
    return low
