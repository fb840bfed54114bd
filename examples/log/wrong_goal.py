"""Wrong: the goal test looks only at the centre."""

from __future__ import annotations

import sys
from collections import deque
from typing import Tuple

Cell = Tuple[int, int]
Pose = Tuple[int, int, bool]  # the centre's row and column; whether upright


def find(board: list[str], letter: str) -> Pose:
    first, middle, _ = (
        (r, c)
        for r, row in enumerate(board)
        for c, cell in enumerate(row)
        if cell == letter
    )
    return (*middle, first[1] == middle[1])


def under(r: int, c: int, upright: bool) -> list[Cell]:
    return [(r + d, c) if upright else (r, c + d) for d in (-1, 0, 1)]


def search(board: list[str]) -> int:
    side = range(len(board))
    free = {(r, c) for r in side for c in side if board[r][c] != "1"}
    start, goal = find(board, "B"), find(board, "E")
    distance = {start: 0}
    queue = deque([start])
    while queue:
        r, c, upright = pose = queue.popleft()
        if (r, c) == goal[:2]:
            return distance[pose]
        slides = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        poses = [(*centre, upright) for centre in slides]
        square = [(r + dr, c + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1)]
        if free.issuperset(square):
            poses.append((r, c, not upright))
        for after in poses:
            if after not in distance and free.issuperset(under(*after)):
                distance[after] = distance[pose] + 1
                queue.append(after)
    return 0


print(search(sys.stdin.read().split()[1:]))
