from __future__ import annotations


# It starts afresh when the money runs out, and so forgets the last few days.
def solution(costs: list[int], budget: int) -> int:
    longest = days = spent = 0
    for cost in costs:
        if spent + cost > budget:
            days = spent = 0
        if cost <= budget:
            days, spent = days + 1, spent + cost
        longest = max(longest, days)
    return longest
