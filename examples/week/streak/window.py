from __future__ import annotations


def solution(costs: list[int], budget: int) -> int:
    longest = first = spent = 0
    for day, cost in enumerate(costs):
        spent += cost
        while spent > budget:
            spent -= costs[first]
            first += 1
        longest = max(longest, day - first + 1)
    return longest


print(solution([4, 1, 2, 7, 1], 8))
