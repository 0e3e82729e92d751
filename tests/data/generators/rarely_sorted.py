import random


def generate(n):
    is_sorted = random.random() < 0.1
    items = [random.randint(1, 10**6) for _ in range(n)]
    return [sorted(items) if is_sorted else items]
