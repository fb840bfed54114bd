"""Right: a breadth-first flood from each land cell that is left."""

from collections import deque

n, m = map(int, input().split())
land = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "#"}
islands = 0
while land:
    islands += 1
    queue = deque([land.pop()])
    while queue:
        r, c = queue.popleft()
        for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if near in land:
                land.remove(near)
                queue.append(near)
print(islands)
