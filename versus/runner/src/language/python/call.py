"""Calls a solution that is a function or a class; function/mod.rs has the protocol."""

import builtins
import io
import json
import os
import sys
import time
from typing import Any, Callable, Dict, Iterable, List

import versus_nodes

MARK = "\x1e"
FLOOD = 256 << 20


class Sink(io.StringIO):
    def __init__(self) -> None:
        super().__init__()
        self.out, self.size = sys.stdout, 0

    def write(self, text: str) -> int:
        if self.size == 0:
            self.out.write(".")
            self.out.flush()
        self.size += len(text) + 1
        if self.size > FLOOD:
            self.out.write(MARK + "flood")
            self.out.flush()
            os._exit(1)
        return len(text)

    def print(self, *values: object, file: Any = None, **options: Any) -> None:
        """Spares each value the work of becoming text."""
        if file not in (None, self, sys.stderr):
            builtins.print(*values, file=file, **options)
        else:
            self.write(values[0] if values and type(values[0]) is str else "")


def plain(value: Any) -> Any:
    """What stands for a value that JSON lacks, such as a deque."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "val") and versus_nodes.links(value):
        return versus_nodes.flatten(value)
    return list(value) if isinstance(value, Iterable) else repr(value)


def built(values: List[Any], plan: Dict[str, Any]) -> List[Any]:
    pairs = zip(values, plan["nodes"])
    return [versus_nodes.build(value, *nodes) for value, nodes in pairs]


def operate(owner: Any, names: List[str], arguments: List[Any]) -> List[Any]:
    """Each result takes its arguments' place, so that none needs memory of ours."""
    target, arguments[0] = owner(*arguments[0]), None
    for at in range(1, len(names)):
        arguments[at] = getattr(target, names[at])(*arguments[at])
    return arguments


def answer(result: Any, arguments: List[Any], plan: Dict[str, Any]) -> Any:
    if plan["changed"] is None:
        return result
    changed = arguments[plan["changed"]]
    if not plan["is_prefix"]:
        return changed
    is_length = isinstance(result, int) and 0 <= result <= len(changed)
    return changed[:result] if is_length else result


def fits(find: Callable[[], Any], values: List[Any], plan: Dict[str, Any]) -> bool:
    from inspect import signature

    try:
        signature(find()).bind(
            *built(values[1][0] if plan["is_class"] else values, plan)
        )
    except TypeError:
        return False
    return True


def serve(find: Callable[[], Any], written_plan: str) -> None:
    """`find` gives the class, or the function in a new object of its class."""
    plan, values = json.loads(written_plan), [json.loads(line) for line in sys.stdin]
    if "VERSUS_DRY_RUN" in os.environ:
        if not fits(find, values, plan):
            print(MARK + "misfit")
        return
    sys.stdout = sink = Sink()
    vars(sys.modules["__main__"]).setdefault("print", sink.print)
    observe = getattr(builtins, "versus_observe_", bool)
    lines = 2 if plan["is_class"] else len(plan["nodes"])
    for start in range(0, len(values), lines):
        function, arguments = find(), values[start : start + lines]
        if plan["is_class"]:
            arguments[1][0] = built(arguments[1][0], plan)
            function, arguments = operate, [function, *arguments]
        else:
            arguments = built(arguments, plan)
        observe(True)
        began = time.perf_counter_ns()
        result = function(*arguments)
        took = time.perf_counter_ns() - began
        observe(False)
        result = answer(result, arguments, plan)
        text = json.dumps(result, ensure_ascii=False, default=plain)
        print(f"{MARK}{took}", text, file=sink.out, flush=True)
    sys.stdout = sink.out
