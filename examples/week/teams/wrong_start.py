"""Wrong: it searches only from the first player."""

import sys


def can_split(rivals: "list[list[int]]") -> bool:
    team = [0] * len(rivals)
    for first in [1]:
        stack = [] if team[first] else [first]
        team[first] = team[first] or 1
        while stack:
            player = stack.pop()
            for rival in rivals[player]:
                if team[rival] == team[player]:
                    return False
                if not team[rival]:
                    team[rival] = -team[player]
                    stack.append(rival)
    return True


numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    rivals: "list[list[int]]" = [[] for _ in range(next(numbers) + 1)]
    for _ in range(next(numbers)):
        u, v = next(numbers), next(numbers)
        rivals[u].append(v)
        rivals[v].append(u)
    print("YES" if can_split(rivals) else "NO")
