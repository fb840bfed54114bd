"""Puts counters into main.py's syntax tree, which is far quicker than tracing.

Each statement is a site. versus_library.py charges it for the library's work.
Run alone, this serves counts; counter.rs has their form.
"""

from __future__ import annotations

import ast
import builtins
import functools
from types import CodeType
from typing import Any, Callable

# The worker comes first: what it imports must not be counted as work.
import versus_worker as worker
import versus_library as library

# These may make a new list, text, set or long number.
MAKING = (ast.Add, ast.Mult, ast.BitOr, ast.BitXor, ast.BitAnd, ast.LShift)
# These look at their caller's frame, so nothing may come between.
PRYING = {"super", "locals", "globals", "vars", "eval", "exec", "dir"}
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)

# For each site: its line, and how often it has run.
lines: list[int] = []
runs: list[int] = []


def tick(site: int) -> bool:
    runs[site] += 1
    return True


def ours(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(f"versus_{name}_", ast.Load()), list(arguments), [])


def new_site(line: int) -> int:
    lines.append(line)
    for counts in (runs, library.visited, library.copied):
        counts.append(0)
    return len(lines) - 1


def counter(site: int) -> ast.stmt:
    return ast.parse(f"versus_runs_[{site}] += 1").body[0]


def is_number(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and not isinstance(node.value, (str, bytes))


def reading(target: ast.Name) -> ast.expr:
    return ast.Name(target.id, ast.Load())


class Instrument(ast.NodeTransformer):
    def __init__(self) -> None:
        self.tree = ast.parse(worker.read_own("main.py"))
        self.defined = {
            node.name for node in ast.walk(self.tree) if isinstance(node, DEFINITIONS)
        }
        self.site = 0

    def compiled(self) -> CodeType:
        install(tick, *library.METERS)
        setattr(builtins, "versus_runs_", runs)
        tree = ast.fix_missing_locations(self.visit(self.tree))
        code: CodeType = compile(tree, "main.py", "exec")
        return code

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.comprehension):
            return self.counted(node, node.target.lineno)
        elif isinstance(node, ast.Lambda):
            return self.counted(node, node.lineno)
        elif not isinstance(node, ast.stmt):
            return self.generic_visit(node)
        # A docstring and an import from the future must stay first.
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_text or isinstance(node, ast.ImportFrom):
            return node
        return self.counted(node, node.lineno)

    def counted(self, node: ast.AST, line: int) -> Any:
        outer, self.site = self.site, new_site(line)
        self.generic_visit(node)
        counted: Any = node
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, self.charge("tick"))
        elif isinstance(node, ast.Lambda):
            node.body = ast.BoolOp(ast.And(), [self.charge("tick"), node.body])
        elif isinstance(node, (ast.For, ast.While)):
            node.body.insert(0, counter(self.site))
        elif isinstance(node, ast.stmt):
            counted = [counter(self.site), node, *map(ast.Expr, self.after(node))]
        self.site = outer
        return counted

    def charge(self, name: str, *arguments: ast.expr) -> ast.expr:
        return ours(name, ast.Constant(self.site), *arguments)

    def after(self, node: ast.stmt) -> list[ast.expr]:
        """The charges for what a statement has left in its variables."""
        if isinstance(node, ast.AugAssign) and not is_number(node.value):
            node.value = self.operation(node.value)
            if isinstance(node.target, ast.Name):
                return [self.operation(reading(node.target), "grown")]
        elif isinstance(node, ast.Assign):
            return [
                self.charge("made", reading(part.value))
                for part in getattr(node.targets[0], "elts", [])
                if isinstance(part, ast.Starred) and isinstance(part.value, ast.Name)
            ]
        return []

    def operation(self, node: ast.expr, name: str = "made") -> ast.expr:
        """Charges for an operator's work, which is mostly none."""
        return self.charge(name, node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.Call) and self.may_be_costly(node):
            node.func = self.charge("callee", node.func)
        elif isinstance(node, ast.Starred) and isinstance(node.ctx, ast.Load):
            node.value = self.charge("spread", node.value)
        elif isinstance(node, ast.JoinedStr):
            for part in node.values:
                if isinstance(part, ast.FormattedValue):
                    part.value = self.operation(part.value)
        elif isinstance(node, ast.Subscript):
            return self.subscript(node)
        elif isinstance(node, ast.Compare) and len(node.ops) == 1:
            return self.comparison(node)
        elif isinstance(node, ast.BinOp):
            return self.arithmetic(node)
        return node

    def may_be_costly(self, call: ast.Call) -> bool:
        if not isinstance(call.func, ast.Name):
            return getattr(call.func, "attr", "") not in library.CHEAP
        name = call.func.id
        is_pair = name in ("min", "max") and len(call.args) > 1
        return not is_pair and name not in self.defined | PRYING | library.CHEAP

    def subscript(self, node: ast.Subscript) -> ast.expr:
        is_slice = isinstance(node.slice, ast.Slice)
        if isinstance(node.ctx, ast.Load):
            return self.charge("made", node) if is_slice else node
        elif is_slice or isinstance(node.ctx, ast.Del):
            node.value = self.charge("Shifting", node.value)
        return node

    def comparison(self, node: ast.Compare) -> ast.expr:
        relation, right = node.ops[0], node.comparators[0]
        if isinstance(relation, (ast.In, ast.NotIn)):
            found = self.charge("search", node.left, right)
            is_in = isinstance(relation, ast.In)
            return found if is_in else ast.UnaryOp(ast.Not(), found)
        return node

    def arithmetic(self, node: ast.BinOp) -> ast.expr:
        sides = (node.left, node.right)
        if any(isinstance(side, ast.List) for side in sides):
            return self.charge("made", node)
        elif any(map(is_number, sides)):
            return node
        elif isinstance(node.op, ast.Sub):
            node.left = self.operation(node.left)
        return self.operation(node) if isinstance(node.op, MAKING) else node


def install(*functions: Callable[..., Any]) -> None:
    for function in functions:
        setattr(builtins, f"versus_{function.__name__}_", function)


def reset() -> None:
    for counts in (runs, library.visited, library.copied):
        counts[:] = [0] * len(counts)


def reply(solution: CodeType, orders: bytes) -> tuple[bool, bytes]:
    wants_space = orders.endswith((b"space", b"lines"))
    library.set_metering(not wants_space)
    if wants_space:
        # PyPy cannot import this, and so ends.
        import versus_space

        plain = compile(worker.read_own("main.py"), "main.py", "exec")
        return versus_space.report(plain, by_line=orders.endswith(b"lines"))
    reset()
    is_well = worker.run(solution)
    rows = zip(lines, runs, library.visited, library.copied)
    return is_well, b"".join(b"%d %d %d %d\n" % row for row in rows)


if __name__ == "__main__":
    worker.serve(functools.partial(reply, Instrument().compiled()))
