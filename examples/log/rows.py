"""The search as bits. Python's integers have no limit, so one holds every row."""

import sys


def solve(rows: list[str]) -> int:
    # A tree after each row keeps a shift from carrying the log into the next.
    width = len(rows) + 1
    cells = "1".join(rows)
    free = int(cells.translate(str.maketrans("01BE", "1011"))[::-1], 2)
    open_flat = free & free << 1 & free >> 1
    open_upright = free & free << width & free >> width
    turn = open_flat & open_flat << width & open_flat >> width

    def pose(letter: str) -> tuple[int, int]:
        end = cells.index(letter)
        if cells[end + 1] == letter:
            return 1 << (end + 1), 0
        return 0, 1 << (end + width)

    def slid(poses: int) -> int:
        return poses << 1 | poses >> 1 | poses << width | poses >> width

    (flat, upright), (goal_flat, goal_upright) = pose("B"), pose("E")
    distance = 0
    while flat or upright:
        if flat & goal_flat or upright & goal_upright:
            return distance
        open_flat ^= flat
        open_upright ^= upright
        flat, upright = (
            (slid(flat) | upright & turn) & open_flat,
            (slid(upright) | flat & turn) & open_upright,
        )
        distance += 1
    return 0


print(solve(sys.stdin.read().split()[1:]))
