calls = []


def solution(a):
    calls.append(1)
    if len(calls) > 1:
        return -1  # unreached
    for item in a:
        if item == 5:
            return a[9]
        while item == 7:
            pass
    return 0
