"""Serves traces of main.py; trace/report.rs has their form.

It adds probes, and a limit on steps, to the meter's counters.
"""

from __future__ import annotations

import ast
import functools
import sys
from collections import Counter
from types import CodeType
from typing import Any

# The worker comes first: what it imports must not be counted as work.
import versus_worker as worker
import versus_library as library
import versus_meter as meter
from versus_meter import ours

LIBRARY_SPEED = 10  # so many of the library's steps take as long as one line
BLOCK = 16  # memory is copied so many elements to a step
STEPS_A_ROUND = 3  # only loops and calls look at the limit
SEQUENCES = (str, list, tuple)
SHORT = 16  # only sequences this short are compared
RELATIONS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)

# For each probe: less, equal, greater, the nearest sides and their gap.
probes: dict[int, list[Any]] = {}
lefts: dict[int, Any] = {}
rounds_left = 0


def spend() -> bool:
    global rounds_left
    rounds_left -= 1
    if rounds_left < 0:
        raise SystemExit(1)
    return True


def left(probe: int, value: Any) -> Any:
    lefts[probe] = value
    return value


def distance(a: Any, b: Any) -> int:
    """In how many places two sequences differ, by their plain items."""
    pairs = [(x, y) for x, y in zip(a, b) if type(x) in (int, str)]
    return abs(len(a) - len(b)) + sum(1 for x, y in pairs if x != y)


def right(probe: int, value: Any) -> Any:
    a, b = lefts[probe], value
    if type(a) is not int or type(b) is not int:
        if type(a) is not type(b) or type(a) not in SEQUENCES or len(b) > SHORT:
            return value
        elif type(a) is str and len(a) == len(b) == 1:
            a, b = ord(a), ord(b)
        else:
            a, b = distance(a, b), 0
    seen = probes.get(probe) or probes.setdefault(probe, [0, 0, 0, 0, 0, 1 << 63])
    if a == b:
        seen[1] += 1
    else:
        seen[0 if a < b else 2] += 1
        if abs(a - b) < seen[5] and abs(a) < 1 << 63:
            seen[3:] = a, b, abs(a - b)
    return value


def test(probe: int, condition: Any) -> bool:
    seen = probes.get(probe) or probes.setdefault(probe, [0] * 6)
    if condition:
        seen[2] += 1
        return True
    seen[1] += 1
    return False


class Probes(meter.Instrument):
    count = 0

    def new_probe(self) -> ast.expr:
        self.count += 1
        return ast.Constant(self.count)

    def operation(self, node: ast.expr, name: str = "made") -> ast.expr:
        """A trace must be quick more than it must be exact."""
        return node

    def generic_visit(self, node: ast.AST) -> ast.AST:
        node = super().generic_visit(node)
        if isinstance(node, (ast.If, ast.IfExp)):
            node.test = self.tested(node.test)
        elif isinstance(node, ast.comprehension):
            node.ifs = [ours("spend"), *map(self.tested, node.ifs)]
        elif isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            node.body.insert(0, ast.Expr(ours("spend")))
        elif isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
            for at, relation in enumerate(node.ops):
                if isinstance(relation, RELATIONS):
                    probe = self.new_probe()
                    sides[at] = ours("left", probe, sides[at])
                    sides[at + 1] = ours("right", probe, sides[at + 1])
            node.left, *node.comparators = sides
        return node

    def tested(self, condition: ast.expr) -> ast.expr:
        if isinstance(condition, ast.BoolOp):
            condition.values = [self.tested(part) for part in condition.values]
            return condition
        return ours("test", self.new_probe(), condition)


class Limit(ast.NodeTransformer):
    """Only ends what would not end, since an edit needs no counts."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        node = super().generic_visit(node)
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, ours("spend"))
        elif isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            node.body.insert(0, ast.Expr(ours("spend")))
        return node


@functools.lru_cache(1)
def edited(number: int) -> CodeType:
    try:
        tree = ast.parse(worker.read_own(f"edit{number}"))
        tree = ast.fix_missing_locations(Limit().visit(tree))
        code: CodeType = compile(tree, "main.py", "exec")
        return code
    except SyntaxError:
        return compile("raise SyntaxError", "main.py", "exec")


def reply(solution: CodeType, orders: bytes) -> tuple[bool, bytes]:
    global rounds_left
    limit, _, edit = orders.partition(b" ")
    most_steps = int(limit)
    rounds_left = most_steps // STEPS_A_ROUND
    probes.clear()
    meter.reset()
    is_well = worker.run(edited(int(edit)) if edit else solution)
    hits: Counter[int] = Counter()
    for line, count in zip(meter.lines, meter.runs):
        hits[line] = max(hits[line], count)
    steps = sum(hits.values()) + sum(library.visited) // LIBRARY_SPEED
    steps += sum(library.copied) // BLOCK
    rows = [f"S {max(steps, most_steps)} 1" if rounds_left < 0 else f"S {steps} 0"]
    rows += [f"H {line} {count}" for line, count in sorted(hits.items()) if count]
    rows += ["C %d %d %d %d %d %d" % (at, *seen[:5]) for at, seen in probes.items()]
    return is_well, "\n".join(rows).encode()


def main() -> None:
    solution = Probes().compiled()
    if sys.argv[1:] == ["sites"]:
        with open("sites", "w", encoding="utf-8") as file:
            file.writelines(f"{line} {line}\n" for line in set(meter.lines))
        return
    meter.install(spend, left, right, test)
    worker.serve(functools.partial(reply, solution))


main()
