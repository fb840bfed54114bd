"""Too slow: each sum goes through its whole range."""

import sys

numbers = map(int, sys.stdin.read().split())
n, queries = next(numbers), next(numbers)
a = [next(numbers) for _ in range(n)]
for _ in range(queries):
    kind, first, second = next(numbers), next(numbers) - 1, next(numbers)
    if kind == 1:
        a[first] = second
    else:
        print(sum(a[first:second]))
