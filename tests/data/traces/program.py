n = int(input())
if n > 99:
    print(-1)  # unreached
for item in map(int, input().split()):
    if item == 5:
        raise ValueError
    while item == 7:
        try:
            n += 1
        except BaseException:  # unreached
            pass  # unreached
print(0)
