# given: 1 <= n = len(a) <= 1000; 1 <= a[i] <= 10^6
# gen: tests/data/generators/rarely_sorted.py
# found: 10
def solution(a):
    total = 0
    for i in range(len(a)):
        k = i
        while k > 0 and a[k - 1] <= a[k]:
            k -= 1
        total += i - k
    return total
