"""Calls a solution that is a function; function/mod.rs has the protocol."""

import builtins
import io
import json
import os
import sys
import time
from typing import Any, Callable, Iterable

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
    return list(value) if isinstance(value, Iterable) else repr(value)


def serve(function: Callable[..., Any]) -> None:
    arguments = [json.loads(line) for line in sys.stdin]
    if "VERSUS_DRY_RUN" in os.environ:
        from inspect import signature

        try:
            signature(function).bind(*arguments)
        except TypeError:
            print(MARK + "misfit")
        return
    sys.stdout = sink = Sink()
    vars(sys.modules["__main__"]).setdefault("print", sink.print)
    observe = getattr(builtins, "versus_observe_", bool)
    observe(True)
    began = time.perf_counter_ns()
    result = function(*arguments)
    took = time.perf_counter_ns() - began
    observe(False)
    sys.stdout = sink.out
    print(f"{MARK}{took}", json.dumps(result, ensure_ascii=False, default=plain))
