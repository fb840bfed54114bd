"""Right: the array is cut into blocks of about √N, each with its sum."""

import sys

numbers = map(int, sys.stdin.read().split())
n, queries = next(numbers), next(numbers)
a = [next(numbers) for _ in range(n)]
size = int(n**0.5)
blocks = [sum(a[start : start + size]) for start in range(0, n, size)]


def before(end: int) -> int:
    whole = end // size
    return sum(blocks[:whole]) + sum(a[whole * size : end])


for _ in range(queries):
    kind, first, second = next(numbers), next(numbers) - 1, next(numbers)
    if kind == 1:
        blocks[first // size] += second - a[first]
        a[first] = second
    else:
        print(before(second) - before(first))
